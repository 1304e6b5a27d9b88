#include <algorithm>

#include "core/numbers.hpp"
#include "games/rogues/computer/judgement.hpp"
#include "games/rogues/computer/team.hpp"
#include "games/rogues/rules/notation.hpp"
#include "games/rogues/rules/words.hpp"

namespace retro::rogues {
namespace {

/// The rest of the round after a move, with the teammates' programs as they stand.
Outlook outlook_after(const View& view, const Move& move) {
  Outlook outlook{view.state};
  if (move.verb == Verb::run) {
    pencil_in(outlook.state, view.viewer, move);
    outlook.begin();
  } else if (move.verb != Verb::quick) {
    outlook.answer(move);
  }
  outlook.finish();
  return outlook;
}

bool is_hurt(const Outlook& outlook, Seat seat) { return outlook.state.pieces[seat].is_stunned; }

Phrase reason_from_forecast(const View& view, const Move& move) {
  const Outlook outlook = outlook_after(view, move);
  const State& after = outlook.state;
  if (after.result == State::Result::won) return Phrase{"rogues.why.wins"};
  const int catches = after.catches_of(view.viewer) - view.state.catches_of(view.viewer);
  if (catches > 0) return Phrase{"rogues.why.catches"}.with("count", catches);
  if (move.verb == Verb::run) {
    const Outlook idle = outlook_after(view, {Verb::run});
    if (after.rogues_left() < idle.state.rogues_left()) return Phrase{"rogues.why.helps"};
    if (outlook.upgrades > idle.upgrades) return Phrase{"rogues.why.upgrade"};
    if (outlook.calamities < idle.calamities) return Phrase{"rogues.why.calm"};
    if (is_hurt(idle, view.viewer) && !is_hurt(outlook, view.viewer))
      return Phrase{"rogues.why.dodges"};
  }
  if (!is_inside(after.pieces[view.viewer].at) || after.rogues_left() == 0)
    return Phrase{"rogues.why.leaves"}.with("count", after.rogues_left());
  return Phrase{"rogues.why.nears"}.with("count", squares_to_a_rogue(after, view.viewer));
}

/// That the Catastrophes stay in the deck for the rounds that a good team would still need.
float chance_of_winning(const Outlook& outlook) {
  const State& state = outlook.state;
  if (state.result == State::Result::won) return 1;
  const int rounds = (state.rogues_left() * 5 + 3 * state.seats() - 1) / (3 * state.seats());
  const int deck = state.cards_in_deck();
  const int bad = state.cards_in_deck(catastrophe_card);
  std::array<float, catastrophes_to_lose> by_drawn{1};
  for (int card = 0; card < std::min(rounds + outlook.calamities, deck); ++card) {
    for (int drawn = catastrophes_to_lose - 1; drawn >= 0; --drawn) {
      const float hit = by_drawn[drawn] * real(std::max(bad - drawn, 0)) / real(deck - card);
      by_drawn[drawn] -= hit;
      if (drawn + 1 < catastrophes_to_lose) by_drawn[drawn + 1] += hit;
    }
  }
  float chance = 0;
  for (int drawn = 0; drawn + state.catastrophes < catastrophes_to_lose; ++drawn)
    chance += by_drawn[drawn];
  return std::clamp(chance, 0.0F, 1.0F);
}

}  // namespace

Phrase Judge::sentence_for(const View& view, const Move& move) {
  const State& state = view.state;
  const Phrase words = label(view, move).text;
  switch (move.verb) {
    case Verb::retro:
      return Phrase{"rogues.advice.retro"}.with("name", retro_name(state, move.what));
    case Verb::take:
      return Phrase{move.swapped == none ? "rogues.advice.take" : "rogues.advice.swap"}
          .with("name", upgrade_name(state, move.what))
          .with("upgrade", upgrade_name(state, std::max(move.swapped, 0)));
    case Verb::shove:
      return Phrase{"rogues.advice.shove"}.with("way", shove_ids[move.what]);
    default:
      return words.as(std::string{"rogues.advice."}.append(verb_ids[static_cast<int>(move.verb)]));
  }
}

Phrase Judge::reason_for(const View& view, const Move& move) {
  switch (move.verb) {
    case Verb::quick:
      return Phrase{"rogues.why.quick"};
    case Verb::retro:
      return retro_card(view.state, move.what);
    case Verb::take:
      return upgrade_card(view.state, move.what);
    case Verb::bury:
      return Phrase{"rogues.why.buries"};
    case Verb::pass:
      return Phrase{"rogues.why.keeps"};
    default:
      return reason_from_forecast(view, move);
  }
}

Comparison<Move> Judge::compare(const View& view, const Move& played, const Effort& effort,
                                FastRandom& random) {
  // In hundredths of a Rogue. A win that is put off is not thrown away.
  constexpr int dearest = 300;
  // The floor is still being set, so there is nothing to judge.
  if (view.state.round == 0) return {played, 0, std::nullopt};
  const Move best = choose(view, effort, random);
  const auto worth = [&](const Move& move) {
    if (move.verb != Verb::run) return worth_of(view.state, view.viewer, move);
    Outlook outlook = outlook_after(view, move);
    return worth_at_end(outlook);
  };
  return {best, real(std::clamp(worth(best) - worth(played), 0, dearest)) / 100,
          100 * chance_of_winning(outlook_after(view, played))};
}

}  // namespace retro::rogues

// Who holds which cards, and what is left to draw.

#include "games/tetro/rules/notation.hpp"
#include "games/tetro/rules/tetro.hpp"

namespace retro::tetro {

Seat leader_of(const Options& options, const Round& round) {
  return options.leader_in(round.finished);
}

int cards_due(const Options& options, const Round& round, Seat seat) {
  const bool has_played = round.card != no_card;
  int turns = 0;
  for (int later = round.finished + (has_played ? 1 : 0); later < options.content->rounds;
       ++later) {
    turns += options.leader_in(later) == seat ? 1 : 0;
  }
  // The leader draws only when everyone has placed.
  const bool is_short = has_played && seat == leader_of(options, round);
  return std::min(turns, hand_size - (is_short ? 1 : 0));
}

std::vector<Card> cards_left(const Content& content, const Round& round,
                             const std::vector<Card>& held) {
  std::vector<Card> left = content.cards;
  const auto take = [&](Card card) {
    const auto found = std::ranges::find(left, card);
    if (found == left.end()) {
      refuse(Phrase{"tetro.problem.card-twice"}.with("card", card_text(content, card)));
    }
    left.erase(found);
  };
  if (round.card != no_card) take(round.card);
  for (const Card card : round.played) take(card);
  for (const Card card : held) take(card);
  return left;
}

std::vector<Card> draw_up(State& state, Seat seat, Chance& chance) {
  const Content& content = *state.options.content;
  std::vector<Card>& hand = state.secrets[seat].hand;
  std::vector<Card> drawn;
  while (std::ssize(hand) < cards_due(state.options, state.round, seat)) {
    std::vector<Card> held;
    for (const Secrets& other : state.secrets) {
      held.insert(held.end(), other.hand.begin(), other.hand.end());
    }
    const std::vector<Card> left = cards_left(content, state.round, held);
    hand.push_back(left[chance.pick(static_cast<int>(left.size()),
                                    [&](int at) { return card_text(content, left[at]); })]);
    drawn.push_back(hand.back());
  }
  return drawn;
}

int draw_objective(const State& state, Chance& chance) {
  const std::vector<Objective>& objectives = state.options.content->objectives;
  std::vector<int> left;
  for (int index = 0; index < std::ssize(objectives); ++index) {
    const auto has_it = [&](const Secrets& seat) {
      return seat.objective == index || std::ranges::count(seat.offered, index) > 0;
    };
    if (std::ranges::none_of(state.secrets, has_it)) left.push_back(index);
  }
  return left[chance.pick(static_cast<int>(left.size()),
                          [&](int at) { return objectives[left[at]].id; })];
}

}  // namespace retro::tetro

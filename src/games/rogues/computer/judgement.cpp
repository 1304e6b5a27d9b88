#include "games/rogues/computer/judgement.hpp"

#include <algorithm>

#include "games/rogues/computer/team.hpp"

namespace retro::rogues {
namespace {

constexpr std::uint64_t most_programs = 400'000;

Skill skill_at(Level level) {
  switch (level) {
    case Level::easy:
      return {45, 16};
    case Level::medium:
      return {120, 5};
    case Level::hard:
      return {350, 0};
    default:
      return {3'000, 0, 12, 24};
  }
}

int worth_of_upgrade(const State& state, Seat seat, int card) {
  const Allowance own = state.content().retros[state.crews[seat].retro].allowance;
  switch (state.content().upgrades[card].perk) {
    case Perk::hacker:
      return own[static_cast<int>(Stripes::hacker)] > 0 ? 0 : 8;
    case Perk::shooter:
      return 9;
    case Perk::armour:
      return state.is_small(seat) ? 10 : 6;
    case Perk::slot:
      return 7;
    case Perk::loader:
      return own[static_cast<int>(Stripes::loader)] > 1 ? 1 : 5;
    default:
      return 2;
  }
}

int worth_of_retro(const State& state, Seat seat, int type) {
  if (!state.content().retros[type].is_small) return state.content().retros[type].allowance[2];
  // Only a Retro that can push or beam can be rid of the Bossbot.
  bool has_muscle = state.pieces[state.content().boss()].at == nowhere;
  for (Seat other = 0; other < state.seats(); ++other) {
    has_muscle = has_muscle || (other != seat && !state.is_small(other));
  }
  return has_muscle ? 0 : -1;
}

}  // namespace

int worth_of(const State& state, Seat seat, const Move& move) {
  switch (move.verb) {
    case Verb::retro:
      return worth_of_retro(state, seat, move.what);
    case Verb::take:
      return worth_of_upgrade(state, seat, move.what) -
             (move.swapped == none ? -1 : worth_of_upgrade(state, seat, move.swapped));
    case Verb::bury:
      // One short of defeat, any upgrade is worth giving up.
      return (state.catastrophes == catastrophes_to_lose - 1 ? 20 : 4) -
             worth_of_upgrade(state, seat, move.what);
    case Verb::pass:
      return 0;
    default:
      Outlook outlook{state};
      outlook.answer(move);
      return worth_at_end(outlook);
  }
}

Move Judge::choose(const View& view, const Effort& effort, FastRandom& random) {
  const State& state = view.state;
  const Seat seat = view.viewer;
  if (state.round == 0) return {Verb::quick};
  if (state.is_asking(Job::program)) {
    Budget budget{effort, most_programs};
    return {.verb = Verb::run,
            .program = plan_with_team(state, seat, effort.partners, skill_at(effort.level), budget,
                                      random)};
  }
  const std::vector<Move> moves = legal_moves(state, seat);
  return *std::ranges::max_element(moves, {},
                                   [&](const Move& move) { return worth_of(state, seat, move); });
}

}  // namespace retro::rogues

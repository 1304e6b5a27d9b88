#include "computer/rogues/judgement.hpp"

#include <algorithm>

#include "computer/rogues/planner.hpp"

namespace retro::rogues {
namespace {

constexpr std::uint64_t most_programs = 200'000;

Skill skill_at(Level level) {
  switch (level) {
    case Level::easy:
      return {25, 20};
    case Level::medium:
      return {80, 8};
    case Level::hard:
      return {250, 0};
    default:
      return {3'000, 0, 10};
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

Move decide(const State& state, Seat seat, Level level, Budget& budget, FastRandom& random) {
  if (state.round == 0) return {Verb::quick};
  if (state.is_asking(Job::program)) {
    return {.verb = Verb::run,
            .program = plan_program(state, seat, skill_at(level), budget, random)};
  }
  const std::vector<Move> moves = legal_moves(state, seat);
  return *std::ranges::max_element(moves, {},
                                   [&](const Move& move) { return worth_of(state, seat, move); });
}

}  // namespace

Move Judge::choose(const View& view, const Effort& effort, FastRandom& random) {
  Budget budget{effort, most_programs};
  return decide(view.state, view.viewer, effort.level, budget, random);
}

std::uint64_t count_game(Level level) {
  FastRandom random{1};
  State state = set_up({.seats = most_seats}, random, nullptr);
  std::uint64_t programs = 0;
  while (!state.is_over()) {
    const Seat seat = actors(state).first();
    Budget budget{{}, most_programs};
    apply(state, seat, decide(state, seat, level, budget, random), random, nullptr);
    programs += budget.spent();
  }
  return programs;
}

}  // namespace retro::rogues

#include "games/rogues/training/roundups.hpp"

#include "games/rogues/computer/judgement.hpp"
#include "games/rogues/computer/roundup.hpp"

namespace retro::rogues {
namespace {

void count_from(const State& state, const Program& program, Census& census) {
  const int catches =
      static_cast<int>(Roundup::worth(state, {.verb = Verb::run, .program = program}));
  ++census.programs;
  if (catches > census.most) census = {census.programs, catches, 0, program};
  if (catches == census.most) {
    ++census.solutions;
    if (program.size() < census.shortest.size()) census.shortest = program;
  }
  if (program.size() == state.slots_of(0)) return;
  for (const Instruction instruction : instructions_for(state, 0)) {
    if (is_allowed(state, 0, program.with(instruction)))
      count_from(state, program.with(instruction), census);
  }
}

/// The first seat alone, without what the game so far has left behind for a solver to look up.
State as_puzzle(const State& played) {
  State state{.options = played.options, .round = 2, .filled = played.filled};
  state.options.seats = 1;
  state.crews[0] = {.retro = played.crews[0].retro, .card = played.crews[0].card};
  state.pieces = played.pieces;
  state.occupants = played.occupants;
  state.agenda = played.agenda;
  for (Seat seat = 1; seat < played.seats(); ++seat) {
    state.put(seat, nowhere);
    state.pieces[seat] = {};
  }
  return state;
}

}  // namespace

Census try_every_program(const State& state) {
  Census census;
  count_from(state, {}, census);
  return census;
}

std::vector<Candidate> rounds_of_a_game(const Options& options, std::uint64_t seed) {
  constexpr int fewest_rogues = 4;
  FastRandom random{seed};
  State state = set_up(options, random, nullptr);
  const int retro = random.below(static_cast<int>(state.content().retros.size()));
  apply(state, 0, {Verb::retro, retro}, random, nullptr);
  std::vector<Candidate> rounds;
  while (!state.is_over()) {
    const Seat seat = actors(state).seats().front();
    if (seat == 0 && state.is_asking(Job::program) && is_inside(state.pieces[0].at) &&
        state.rogues_left() >= fewest_rogues) {
      const State puzzle = as_puzzle(state);
      const Move move = Judge::choose(view_of(puzzle, 0), {.level = Level::hard}, random);
      const bool falls_unaided =
          Roundup::after(puzzle, {Verb::run}).rogues_left() < puzzle.rogues_left();
      if (!falls_unaided)
        rounds.push_back({puzzle, static_cast<int>(Roundup::worth(puzzle, move))});
    }
    apply(state, seat, Judge::choose(view_of(state, seat), {.level = Level::easy}, random), random,
          nullptr);
  }
  return rounds;
}

}  // namespace retro::rogues

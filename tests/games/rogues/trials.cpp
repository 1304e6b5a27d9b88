#include "games/rogues/rules/rogues.hpp"
#include "support/conformance.hpp"

namespace retro::rogues {

using testing::expect;

/// No two pieces share a square, and none stands over a pit.
bool has_own_squares(const State& state) {
  std::set<Square> taken;
  for (PieceId piece = 0; piece < most_pieces; ++piece) {
    const Square at = state.pieces[piece].at;
    if (is_inside(at) &&
        (!taken.insert(at).second || state.is_pit(at) || state.piece_at(at) != piece))
      return false;
  }
  return std::ranges::count_if(state.occupants, [](int piece) { return piece != 0; }) ==
         std::ssize(taken);
}

void check_invariants(const State& before, const State& after) {
  expect(has_own_squares(after), "no two things share a square");
  expect(after.round >= before.round, "rounds only pass");
  for (Seat seat = 0; seat < after.seats(); ++seat)
    expect(after.catches_of(seat) >= before.catches_of(seat), "a catch stays counted");
}

bool is_sound_submission(const State& state, Seat seat, const Move& move) {
  if (!state.is_asking(Job::program) || move.verb != Verb::run) return false;
  const Program& program = move.program;
  for (const Stripes stripes :
       {Stripes::basic, Stripes::loader, Stripes::shooter, Stripes::hacker}) {
    const int allowed = state.allowance_of(seat)[static_cast<std::size_t>(stripes)];
    if (std::ranges::count(program, stripes, stripes_of) > allowed) return false;
  }
  const bool enters = state.round > 1 || program.empty() || is_forward(program[0]);
  return enters && program.size() <= state.slots_of(seat);
}

}  // namespace retro::rogues

namespace retro::testing {
Trials rogues_trials() { return trials_of<rogues::Rogues>(2); }
}  // namespace retro::testing

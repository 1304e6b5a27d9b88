#include "games/dragons/rules/dragons.hpp"
#include "support/conformance.hpp"

namespace retro::dragons {

using testing::expect;

void check_invariants(const State& before, const State& after) {
  const Seat mover = before.board.to_move();
  const auto lost = [&](Seat seat) {
    return before.board.pieces_of(seat).size() - after.board.pieces_of(seat).size();
  };
  expect(after.board.to_move() == rival_of(mover), "turns alternate");
  expect(lost(mover) == 0, "the mover keeps its pieces");
  expect(lost(rival_of(mover)) == 0 || lost(rival_of(mover)) == 1, "a move takes one at most");
  expect((after.board.pieces_of(0) & after.board.pieces_of(1)).empty(), "a space holds one piece");
}

}  // namespace retro::dragons

namespace retro::testing {
Trials dragons_trials() { return trials_of<dragons::Dragons>(8); }
}  // namespace retro::testing

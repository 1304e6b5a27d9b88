#include "games/tetro/rules/tetro.hpp"
#include "support/conformance.hpp"

namespace retro::tetro {

using testing::expect;

void check_invariants(const State& before, const State& after) {
  const Sheet& sheet = after.options.sheet();
  for (Seat seat = 0; seat < after.options.seats; ++seat) {
    const Board& board = after.boards[seat];
    Squares all;
    for (Shape shape = 0; shape < shape_count; ++shape) {
      const Squares squares = board.by_shape[shape];
      expect(!all.meets(squares), "pieces do not overlap");
      expect((before.boards[seat].by_shape[shape] - squares).empty(),
             "a piece stays where it fell");
      expect(board.stock[shape] >= 0, "only pieces in the supply are placed");
      if (squares != before.boards[seat].by_shape[shape]) {
        for (const Squares piece : sheet.groups_in(squares))
          expect(sheet.is_shape(piece, shape), "pieces of one shape never share an edge");
      }
      all = all | squares;
    }
    expect(all == board.covered && (all - sheet.all).empty(), "pieces lie on the board");
    expect(board.coins >= 0, "nobody is in debt");
  }
}

/// Deals the other seats new hands and objectives, and has them place differently.
State disguise(State state, Seat viewer, FastRandom& random) {
  const Phase phase = phase_of(state);
  const SeatSet waiting = actors(state);
  if (phase == Phase::over) return state;
  for (const Seat seat : SeatSet::all(state.options.seats).without(viewer).seats()) {
    const Secrets before = std::exchange(state.secrets[seat], {});
    Secrets& secrets = state.secrets[seat];
    while (secrets.offered.size() < before.offered.size()) {
      secrets.offered.push_back(draw_objective(state, random));
    }
    if (before.objective != no_objective) secrets.objective = draw_objective(state, random);
    if (phase != Phase::keep) draw_up(state, seat, random);
    while (!waiting.contains(seat) && actors(state).contains(seat)) {
      secrets.turn.push_back(random.one_of(legal_moves(state, seat)));
    }
    // Closing the round rightly tells how a board was reached, though no view shows it.
    const auto board_after = [&](const std::vector<Move>& turn) {
      return Turn{state.options.sheet(), state.boards[seat], state.round.card, turn}.board();
    };
    if (!secrets.turn.empty() && board_after(secrets.turn) == board_after(before.turn))
      secrets.turn = before.turn;
  }
  return state;
}

}  // namespace retro::tetro

namespace retro::testing {
Trials tetro_trials() { return trials_of<tetro::Tetro>(3); }
}  // namespace retro::testing

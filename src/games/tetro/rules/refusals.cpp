// Why a move is not legal.

#include "games/tetro/rules/notation.hpp"
#include "games/tetro/rules/tetro.hpp"
#include "games/tetro/rules/words.hpp"

namespace retro::tetro {
namespace {

/// Each gives the key of its reason, or null.
const char* fault_of_squares(const Sheet& sheet, const Board& board, const Move& move) {
  const Squares squares = move.squares;
  if (!sheet.is_shape(squares, move.item)) return "tetro.refused.form";
  if (squares.meets(board.covered)) return "tetro.refused.taken";
  bool rests = false;
  for (const Square square : squares) {
    const int clearance = sheet.row_of(square) - board.heights[sheet.column_of(square)];
    if (clearance < 0) return "tetro.refused.under";
    rests = rests || clearance == 0;
  }
  if (!rests) return "tetro.refused.floats";
  if (sheet.beside(squares).meets(board.by_shape[move.item])) return "tetro.refused.touches";
  return nullptr;
}

const char* fault_of_shape(const Turn& turn, Shape shape) {
  if (turn.has_piece()) return "tetro.refused.second";
  if (!offers(turn.card(), shape)) return "tetro.refused.not-on-card";
  return turn.board().stock[shape] == 0 ? "tetro.refused.none-left" : nullptr;
}

const char* fault_of_drop(const Sheet& sheet, const Turn& turn, const Move& move) {
  if (move.item != pink) {
    const char* fault = fault_of_shape(turn, move.item);
    return fault != nullptr ? fault : fault_of_squares(sheet, turn.board(), move);
  }
  if (!turn.has_pink_to_drop()) return "tetro.refused.no-pink";
  if (const char* fault = fault_of_squares(sheet, turn.board(), move)) return fault;
  return turn.has_piece() || turn.leaves_room(move.squares) ? nullptr : "tetro.refused.pink-alone";
}

const char* fault_of_pass(const Sheet& sheet, const Turn& turn, const Move& move) {
  if (turn.has_piece()) return "tetro.refused.second";
  if (can_drop_any(sheet, turn.board(), turn.card())) return "tetro.refused.must-place";
  if (move.item != no_shape) return fault_of_shape(turn, move.item);
  return std::ranges::count(turn.moves(), move) == 0 ? "tetro.refused.which" : nullptr;
}

}  // namespace

std::optional<Phrase> refusal_in(const Options& options, const Turn& turn, const Move& move) {
  const char* fault = "tetro.refused.place";
  if (move.kind == Move::Kind::drop) fault = fault_of_drop(options.sheet(), turn, move);
  if (move.kind == Move::Kind::pass) fault = fault_of_pass(options.sheet(), turn, move);
  if (move.kind == Move::Kind::done && turn.has_piece()) fault = nullptr;
  if (fault == nullptr) return std::nullopt;
  Phrase reason = Phrase{fault}.with("card", card_name(*options.content, turn.card()));
  const bool has_shape =
      move.kind == Move::Kind::drop || (move.kind == Move::Kind::pass && move.item != no_shape);
  if (!has_shape) return reason;
  return std::move(reason)
      .with("shape", shape_name(*options.content, move.item))
      .with("squares", squares_text(options.sheet(), move.squares));
}

std::optional<Phrase> refusal(const State& state, Seat seat, const Move& move) {
  const Phase phase = phase_of(state);
  if (phase == Phase::place) {
    const Turn turn{state.options.sheet(), state.boards[seat], state.round.card,
                    state.secrets[seat].turn};
    return refusal_in(state.options, turn, move);
  }
  if (std::ranges::count(legal_moves(state, seat), move) > 0) return std::nullopt;
  if (phase == Phase::keep) {
    return Phrase{move.kind == Move::Kind::keep ? "tetro.refused.not-dealt" : "tetro.refused.keep"};
  }
  return Phrase{move.kind == Move::Kind::play ? "tetro.refused.not-held" : "tetro.refused.play"};
}

}  // namespace retro::tetro

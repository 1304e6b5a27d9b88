#include "games/tetro/rules/turn.hpp"

namespace retro::tetro {

Turn::Turn(const Sheet& sheet, const Board& board, Card card, const std::vector<Move>& made)
    : sheet_(&sheet), board_(board), card_(card), has_pink_to_drop_(board.stock[pink] > 0) {
  for (const Move& move : made) make(move);
}

std::vector<Move> Turn::moves() const {
  using enum Move::Kind;
  std::vector<Move> moves;
  if (is_over_) return moves;
  for (Shape shape = 0; shape < card_shapes && !has_piece_; ++shape) {
    if (!offers(card_, shape)) continue;
    each_drop(*sheet_, board_, shape,
              [&](Squares squares) { moves.push_back({drop, shape, squares}); });
  }
  if (has_piece_) moves.push_back({done});
  if (moves.empty()) {
    for (Shape shape = 0; shape < card_shapes; ++shape) {
      if (offers(card_, shape) && board_.stock[shape] > 0) moves.push_back({pass, shape});
    }
  }
  if (moves.empty()) moves.push_back({pass, no_shape});
  if (!has_pink_to_drop_) return moves;
  each_drop(*sheet_, board_, pink, [&](Squares square) {
    if (has_piece_ || leaves_room(square)) moves.push_back({drop, pink, square});
  });
  return moves;
}

bool Turn::leaves_room(Squares pink_square) const {
  Board after = board_;
  cover(*sheet_, after, pink, pink_square);
  return can_drop_any(*sheet_, after, card_);
}

void Turn::make(const Move& move) {
  if (move.kind != Move::Kind::drop) {
    if (move.kind == Move::Kind::pass) set_aside(board_, move.item);
    is_over_ = true;
    return;
  }
  drop(*sheet_, board_, move.item, move.squares);
  if (move.item == pink) {
    has_pink_to_drop_ = false;
  } else {
    has_piece_ = true;
  }
  is_over_ = has_piece_ && !(has_pink_to_drop_ && can_drop(*sheet_, board_, pink));
}

}  // namespace retro::tetro

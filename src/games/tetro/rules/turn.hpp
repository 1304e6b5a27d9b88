#pragma once

// What one seat does about one card: a piece, perhaps with a pink square, or a pass.

#include <cstdint>
#include <vector>

#include "games/tetro/rules/board.hpp"

namespace retro::tetro {

struct Move {
  enum class Kind : std::uint8_t { keep, play, drop, pass, done };
  Kind kind = Kind::done;
  /// The objective kept, the card played, or the shape dropped or set aside.
  int item = 0;
  Squares squares{};
  bool operator==(const Move&) const = default;
};

class Turn {
 public:
  /// `board` is as the round found it, and `made` are legal moves that the seat has made since.
  Turn(const Sheet& sheet, const Board& board, Card card, const std::vector<Move>& made = {});

  const Board& board() const { return board_; }
  Card card() const { return card_; }
  bool has_piece() const { return has_piece_; }
  /// A pink square was held when the round began, and none has been dropped in it.
  bool has_pink_to_drop() const { return has_pink_to_drop_; }
  bool is_over() const { return is_over_; }

  std::vector<Move> moves() const;
  /// Whether a piece could still be placed after the pink square had dropped here.
  bool leaves_room(Squares pink_square) const;
  void make(const Move& move);

 private:
  const Sheet* sheet_;
  Board board_;
  Card card_;
  bool has_piece_ = false;
  bool has_pink_to_drop_;
  bool is_over_ = false;
};

}  // namespace retro::tetro

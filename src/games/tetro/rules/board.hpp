#pragma once

// One seat's board and supply, and how a piece lands on it.

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "games/tetro/rules/content.hpp"

namespace retro::tetro {

inline constexpr int pass_cost = 2;
inline constexpr int trap_cost = 2;
inline constexpr int pink_gift_coins = 3;
inline constexpr int gold_points = 2;
/// The count stops here, far beyond any game, so that every position can be read back.
inline constexpr int most_coins = 999;

struct Board {
  /// Pieces of one shape never share an edge, so each group of joined squares is one piece.
  std::array<Squares, shape_count> by_shape{};
  Squares covered;
  /// By column: the row over its highest covered square.
  std::array<std::int8_t, most_columns> heights{};
  /// By shape: the pieces still to be placed.
  std::array<std::int8_t, shape_count> stock{};
  int coins = 0;
  bool operator==(const Board&) const = default;
};

Board empty_board(const Content& content);

/// Where a pose's lowest row comes to rest. The piece may stick out of the top.
inline int landing_row(const Board& board, const Pose& pose) {
  int row = 0;
  for (int x = 0; x < pose.width; ++x) {
    row = std::max(row, board.heights[pose.column + x] - pose.bottoms[x]);
  }
  return row;
}

/// Calls `use` with the squares of each legal drop of a shape, if the seat has one left.
template <class Use>
void each_drop(const Sheet& sheet, const Board& board, Shape shape, Use use) {
  if (board.stock[shape] == 0) return;
  const Squares barred = sheet.beside(board.by_shape[shape]);
  for (const Pose& pose : sheet.poses[shape]) {
    const int row = landing_row(board, pose);
    if (row + pose.height > sheet.height) continue;
    const Squares squares = pose.on_floor << (row * sheet.width);
    if (!squares.meets(barred)) use(squares);
  }
}

bool can_drop(const Sheet& sheet, const Board& board, Shape shape);
bool can_drop_any(const Sheet& sheet, const Board& board, Card card);

/// Covers the squares and does nothing else.
void cover(const Sheet& sheet, Board& board, Shape shape, Squares squares);
/// Makes a legal drop, with all that it gains and loses.
void drop(const Sheet& sheet, Board& board, Shape shape, Squares squares);
/// Pays for a round without a placement. `shape` is `no_shape` if there is none to set aside.
void set_aside(Board& board, Shape shape);

/// One thing that a drop brings about.
struct Effect {
  enum class Kind : std::uint8_t { symbol, half_row, gift, pink_gift, trap, column, gold, meeple };
  Kind kind;
  Square square;
  /// The change in the score, a coin being a point.
  int points;
  bool operator==(const Effect&) const = default;
};

/// In the order in which they count: gains before losses.
std::vector<Effect> effects_of(const Sheet& sheet, const Board& board, Shape shape,
                               Squares squares);

}  // namespace retro::tetro

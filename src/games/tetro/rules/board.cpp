#include "games/tetro/rules/board.hpp"

namespace retro::tetro {

Board empty_board(const Content& content) {
  Board board;
  std::fill_n(board.stock.begin(), card_shapes, static_cast<std::int8_t>(content.copies));
  return board;
}

bool can_drop(const Sheet& sheet, const Board& board, Shape shape) {
  bool is_found = false;
  each_drop(sheet, board, shape, [&](Squares /*squares*/) { is_found = true; });
  return is_found;
}

bool can_drop_any(const Sheet& sheet, const Board& board, Card card) {
  for (Shape shape = 0; shape < card_shapes; ++shape) {
    if (offers(card, shape) && can_drop(sheet, board, shape)) return true;
  }
  return false;
}

void cover(const Sheet& sheet, Board& board, Shape shape, Squares squares) {
  board.by_shape[shape] |= squares;
  board.covered |= squares;
  for (const Square square : squares) {
    std::int8_t& height = board.heights[sheet.column_of(square)];
    height = std::max(height, static_cast<std::int8_t>(sheet.row_of(square) + 1));
  }
}

void drop(const Sheet& sheet, Board& board, Shape shape, Squares squares) {
  cover(sheet, board, shape, squares);
  --board.stock[shape];
  for (const Squares half_row : sheet.half_rows) {
    if (half_row.meets(squares) && (half_row - board.covered).empty()) ++board.coins;
  }
  if (shape == pink) {
    board.coins += squares.meets(sheet.gifts) ? pink_gift_coins : 0;
  } else {
    for ([[maybe_unused]] const Square symbol : squares& sheet.symbols[shape]) ++board.coins;
    for ([[maybe_unused]] const Square gift : squares& sheet.gifts) {
      if (board.stock[pink] < sheet.gifts.size()) ++board.stock[pink];
    }
  }
  for ([[maybe_unused]] const Square trap : squares& sheet.traps) {
    board.coins = std::max(board.coins - trap_cost, 0);
  }
  board.coins = std::min(board.coins, most_coins);
}

void set_aside(Board& board, Shape shape) {
  if (shape != no_shape) --board.stock[shape];
  board.coins = std::max(board.coins - pass_cost, 0);
}

std::vector<Effect> effects_of(const Sheet& sheet, const Board& board, Shape shape,
                               Squares squares) {
  using enum Effect::Kind;
  std::vector<Effect> effects;
  const auto on_each = [&](Squares where, Effect::Kind kind, int points) {
    for (const Square square : squares& where) effects.push_back({kind, square, points});
  };
  if (shape != pink) on_each(sheet.symbols[shape], symbol, 1);
  for (const Squares half : sheet.half_rows) {
    const bool is_filled = half.meets(squares) && (half - board.covered - squares).empty();
    if (is_filled) effects.push_back({half_row, *(half & squares), 1});
  }
  on_each(sheet.gifts, shape == pink ? pink_gift : gift, shape == pink ? pink_gift_coins : 0);
  int coins = board.coins;
  for (const Effect& gain : effects) coins += gain.points;
  for (const Square square : squares& sheet.traps) {
    effects.push_back({trap, square, -std::min(coins, trap_cost)});
    coins += effects.back().points;
  }
  for (int index = 0; index < sheet.width; ++index) {
    const Squares top = sheet.columns[index] & sheet.above_line() & squares;
    if (!top.empty() && board.heights[index] <= sheet.line) effects.push_back({column, *top, 1});
  }
  on_each(sheet.gold, gold, gold_points);
  for (const Square square : squares& sheet.meeples) {
    effects.push_back({meeple, square, -sheet.worth[square]});
  }
  return effects;
}

}  // namespace retro::tetro

#pragma once

// A board on the cabinet's screen, at any size.

#include "games/tetro/table/look.hpp"

namespace retro::ui::tetro_table {

/// Where a board's squares are.
struct Grid {
  const Sheet* sheet = nullptr;
  Rect box;
  float cell = 1;

  /// The largest that fits, in whole pixels where it is large enough for that to show.
  static Grid within(const Sheet& sheet, Rect room);
  /// The bottom left of a square, which may be above the board.
  Point corner_of(int column, int row) const {
    return {box.x + real(column) * cell, box.y + box.h - real(row) * cell};
  }
  Rect box_of(Square square) const;
  /// The smallest box around some squares.
  Rect box_of(Squares squares) const;
};

/// A piece, as its form and the bottom left of its box.
struct Placed {
  Form form;
  int column = 0;
  int row = 0;
};
Placed placed_on(const Sheet& sheet, Squares squares);

/// The glass, the lit half rows and the green line.
void draw_backdrop(const Grid& grid, const Board& board);
/// On the frame beneath the board, where there is room for them.
void draw_column_letters(const Grid& grid);
void tint(const Grid& grid, Squares squares, Colour colour);
/// What is printed on the bare squares. Meeple People on `threatened` see what is coming.
void draw_marks(const Grid& grid, const Content& content, const Board& board, Squares threatened);
/// The pieces, and a token on each square that has earned or cost something.
void draw_pieces(const Grid& grid, const Board& board);

/// The squares that an objective is about.
Squares region_of(const Sheet& sheet, const Objective& objective);

}  // namespace retro::ui::tetro_table

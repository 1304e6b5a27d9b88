#include "games/tetro/table/playfield.hpp"

namespace retro::ui::tetro_table {
namespace {

constexpr float least_detailed_cell = 14;
/// Smaller boards have no frame to put lamps in.
constexpr float least_framed_cell = 21;

/// Covered, or under something.
Squares out_of_reach(const Sheet& sheet, const Board& board) {
  Squares squares = board.covered;
  for (int row = 1; row < sheet.height; ++row) squares |= squares >> sheet.width;
  return squares;
}

void draw_half_row(const Grid& grid, const Board& board, Squares half_row, Squares buried) {
  const Rect box = grid.box_of(half_row);
  const bool is_filled = (half_row - board.covered).empty();
  const bool is_lost = half_row.meets(buried - board.covered);
  canvas().AddRectFilled(box.min(), box.max(), faded(cyan, is_lost ? 0.05F : 0.2F));
  if (grid.cell < least_detailed_cell) return;
  if (!is_lost) canvas().AddRect(box.min(), box.max(), faded(cyan, 0.6F));
  if (grid.cell < least_framed_cell) return;
  // A lamp in the frame still shows the half row once it is covered.
  const bool is_left = grid.sheet->column_of(*half_row) == 0;
  const Rect lamp =
      Rect::around({is_left ? box.x - 4 : box.x + box.w + 4, box.middle().y}, 4, box.h * 0.7F);
  if (is_filled) draw_glow(lamp.middle(), grid.cell * 0.5F, faded(golden, 0.5F));
  const Colour waiting = is_lost ? theme::edge : cyan;
  canvas().AddRectFilled(lamp.min(), lamp.max(), is_filled ? golden : waiting, 2);
}

void draw_tokens(const Grid& grid, const Board& board) {
  const Sheet& sheet = *grid.sheet;
  const float radius = grid.cell * 0.27F;
  const auto on_each = [&](Squares squares, auto draw) {
    for (const Square square : squares) {
      const Point middle = grid.box_of(square).middle();
      canvas().AddCircleFilled(middle, radius * 1.15F, glass);
      draw(middle);
    }
  };
  for (Shape shape = 0; shape < card_shapes; ++shape) {
    on_each(board.by_shape[shape] & sheet.symbols[shape],
            [&](Point at) { draw_coin(at, radius * 0.9F); });
  }
  on_each(board.covered & sheet.gold, [&](Point at) { draw_star(at, radius * 0.95F, golden); });
  on_each(board.covered & sheet.meeples,
          [&](Point at) { draw_meeple(at, radius * 0.8F, Mood::dazed, 0); });
}

}  // namespace

Grid Grid::within(const Sheet& sheet, Rect room) {
  float cell = std::max(std::min(room.w / real(sheet.width), room.h / real(sheet.height)), 1.0F);
  cell = cell < least_detailed_cell ? std::floor(cell * 2) / 2 : std::floor(cell);
  Rect box = Rect::around(room.middle(), cell * real(sheet.width), cell * real(sheet.height));
  box.x = std::round(box.x);
  box.y = std::round(box.y);
  return {&sheet, box, cell};
}

Rect Grid::box_of(Square square) const {
  const Point corner = corner_of(sheet->column_of(square), sheet->row_of(square) + 1);
  return {corner.x, corner.y, cell, cell};
}

Rect Grid::box_of(Squares squares) const {
  Point min = box.max();
  Point max = box.min();
  for (const Square square : squares) {
    const Rect one = box_of(square);
    min = {std::min(min.x, one.x), std::min(min.y, one.y)};
    max = {std::max(max.x, one.max().x), std::max(max.y, one.max().y)};
  }
  return {min.x, min.y, max.x - min.x, max.y - min.y};
}

Placed placed_on(const Sheet& sheet, Squares squares) {
  Placed placed{{}, sheet.width, sheet.row_of(*squares)};
  for (const Square at : squares) placed.column = std::min(placed.column, sheet.column_of(at));
  for (const Square at : squares) {
    placed.form.add(sheet.column_of(at) - placed.column, sheet.row_of(at) - placed.row);
  }
  return placed;
}

void draw_backdrop(const Grid& grid, const Board& board) {
  const Sheet& sheet = *grid.sheet;
  const Rect box = grid.box;
  const float line = grid.corner_of(0, sheet.line).y;
  canvas().AddRectFilled(box.min(), box.max(), glass);
  canvas().AddRectFilledMultiColor(box.min(), {box.x + box.w, line}, rgb(0x150B33), rgb(0x150B33),
                                   rgb(0x0B2A2E), rgb(0x0B2A2E));
  if (grid.cell >= least_detailed_cell) {
    for (const Square square : sheet.all) {
      const Rect tile = grid.box_of(square).inset(1, 1);
      canvas().AddRectFilled(tile.min(), tile.max(), faded(rgb(0x8F86FF), 0.085F), 2);
    }
  }
  const Squares buried = out_of_reach(sheet, board);
  for (const Squares half_row : sheet.half_rows) draw_half_row(grid, board, half_row, buried);
}

void draw_column_letters(const Grid& grid) {
  if (grid.cell < least_detailed_cell) return;
  for (int column = 0; column < grid.sheet->width; ++column) {
    const Point middle = grid.corner_of(column, 0) + Point{grid.cell / 2, 7};
    canvas().AddCircleFilled(middle, 7, glass);
    draw_text(std::string(1, static_cast<char>('a' + column)), middle - Point{0, 1},
              theme::small_text, theme::ink);
  }
}

void tint(const Grid& grid, Squares squares, Colour colour) {
  for (const Square square : squares) {
    canvas().AddRectFilled(grid.box_of(square).min(), grid.box_of(square).max(), colour);
  }
}

void draw_marks(const Grid& grid, const Content& content, const Board& board, Squares threatened) {
  const Sheet& sheet = *grid.sheet;
  const Squares buried = out_of_reach(sheet, board);
  const auto on_each = [&](Squares squares, auto draw) {
    for (const Square square : squares - board.covered) {
      draw(grid.box_of(square), buried.contains(square) ? 0.3F : 1.0F);
    }
  };
  const float radius = grid.cell * 0.36F;
  on_each(sheet.gold, draw_gold);
  for (const Square square : sheet.meeples - board.covered) {
    const Mood resting = buried.contains(square) ? Mood::safe : Mood::calm;
    draw_meeple(grid.box_of(square).middle(), grid.cell * 0.46F,
                threatened.contains(square) ? Mood::afraid : resting, sheet.worth[square]);
  }
  if (grid.cell < least_detailed_cell) return;
  on_each(sheet.gifts,
          [&](Rect box, float strength) { draw_gift(box.middle(), radius, strength); });
  on_each(sheet.traps,
          [&](Rect box, float strength) { draw_trap(box.middle(), radius, strength); });
  for (Shape shape = 0; shape < card_shapes; ++shape) {
    on_each(sheet.symbols[shape],
            [&](Rect box, float strength) { draw_symbol(content, shape, box, strength); });
  }
}

void draw_pieces(const Grid& grid, const Board& board) {
  const Sheet& sheet = *grid.sheet;
  for (Shape shape = 0; shape < shape_count; ++shape) {
    for (const Squares piece : sheet.groups_in(board.by_shape[shape])) {
      const Placed placed = placed_on(sheet, piece);
      draw_piece(shape, placed.form, grid.corner_of(placed.column, placed.row), grid.cell);
    }
  }
  const bool is_detailed = grid.cell >= least_detailed_cell;
  const Rect line = Rect::around({grid.box.middle().x, grid.corner_of(0, sheet.line).y}, grid.box.w,
                                 is_detailed ? 2 : 1);
  if (is_detailed) {
    canvas().AddRectFilled(line.inset(0, -2).min(), line.inset(0, -2).max(), faded(green, 0.25F));
    draw_tokens(grid, board);
  }
  canvas().AddRectFilled(line.min(), line.max(), green);
}

Squares region_of(const Sheet& sheet, const Objective& objective) {
  Squares region;
  for (const Objective::Term& term : objective.terms) {
    switch (term.count.measure) {
      case Measure::pieces_in:
        region |= area_of(sheet, term.count);
        break;
      case Measure::half_rows:
        for (const Squares half_row : sheet.half_rows) region |= half_row;
        break;
      case Measure::symbols:
        for (const Squares symbols : sheet.symbols) region |= symbols;
        break;
      case Measure::surrounded:
        region |= sheet.beside(sheet.meeples);
        break;
      case Measure::gaps:
        region |= sheet.below_line;
        break;
      default:
        region |= sheet.above_line();
    }
  }
  return region;
}

}  // namespace retro::ui::tetro_table

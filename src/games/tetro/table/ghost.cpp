#include "games/tetro/table/ghost.hpp"

#include <map>

#include "games/tetro/table/layout.hpp"
#include "ui/pictures.hpp"

namespace retro::ui::tetro_table {
namespace {

void draw_cross(Point middle, float radius) {
  canvas().AddCircleFilled(middle, radius, theme::danger);
  draw_glyph("icon-cross", middle, radius * 0.64F, glass);
}

void draw_faults(const Grid& grid, const Board& board, Shape shape, const Landing& landing) {
  const Sheet& sheet = *grid.sheet;
  const float radius = std::max(grid.cell * 0.24F, 7.0F);
  for (const Square square : landing.squares) {
    for (const Square twin : sheet.beside(Squares::of(square)) & board.by_shape[shape]) {
      draw_cross(mix(grid.box_of(square).middle(), grid.box_of(twin).middle(), 0.5F), radius);
    }
  }
  if (landing.row + landing.form.height() <= sheet.height) return;
  draw_cross(grid.corner_of(landing.column, sheet.height) +
                 Point{grid.cell * real(landing.form.width()) / 2, 0},
             radius);
}

}  // namespace

void draw_ghost_body(const Grid& grid, Shape shape, const Landing& landing) {
  const Point corner = grid.corner_of(landing.column, landing.row);
  const Colour beam = landing.refusal ? theme::danger : colour_of_shape(shape);
  canvas().PushClipRect(grid.box.min(), grid.box.max(), true);
  for (int x = 0; x < landing.form.width(); ++x) {
    int top = landing.form.height();
    while (!landing.form.has(x, top - 1)) --top;
    const Point foot = grid.corner_of(landing.column + x + 1, landing.row + top);
    canvas().AddRectFilledMultiColor({foot.x - grid.cell, grid.box.y}, foot, faded(beam, 0.04F),
                                     faded(beam, 0.04F), faded(beam, 0.2F), faded(beam, 0.2F));
  }
  draw_piece(shape, landing.form, corner, grid.cell, landing.refusal ? 0.3F : 0.55F);
  canvas().PopClipRect();
}

void draw_ghost_verdict(const Grid& grid, const Board& board, Shape shape, const Landing& landing) {
  const Rect frame = grid.box.inset(-bezel_width, -bezel_width);
  canvas().PushClipRect(frame.min(), frame.max(), true);
  draw_outline(landing.form, grid.corner_of(landing.column, landing.row), grid.cell,
               landing.refusal ? theme::danger : white, 2.5F);
  canvas().PopClipRect();
  if (landing.refusal) {
    draw_faults(grid, board, shape, landing);
    return;
  }
  std::map<Square, int> points;
  for (const Effect& effect : effects_of(*grid.sheet, board, shape, landing.squares)) {
    points[effect.square] += effect.points;
  }
  for (const auto& [square, sum] : points) {
    const Rect box = grid.box_of(square);
    // A loss goes low, to leave the Meeple's face in view.
    if (sum != 0)
      draw_points({box.x + box.w * 0.78F, box.y + (sum < 0 ? box.h * 0.85F : 1)}, grid.cell * 0.34F,
                  sum);
  }
}

}  // namespace retro::ui::tetro_table

#include "games/tetro/table/look.hpp"

#include <array>
#include "ui/pictures.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::tetro_table {
namespace {

void draw_token(const std::string& name, Point middle, float radius, float opacity) {
  draw_picture(name, middle, radius * 2.2F, {.light = faded(white, opacity)});
}

Rect cell_of(Point corner, float cell, int x, int y) {
  return {corner.x + real(x) * cell, corner.y - real(y + 1) * cell, cell, cell};
}

/// One square of a piece, which reaches out to the piece's other squares.
void draw_block(Form form, int x, int y, Rect box, Colour colour) {
  const float seam = std::max(box.w * 0.035F, 0.4F);
  const bool left = form.has(x - 1, y);
  const bool right = form.has(x + 1, y);
  const bool up = form.has(x, y + 1);
  const bool down = form.has(x, y - 1);
  const Point min = box.min() + Point{left ? 0 : seam, up ? 0 : seam};
  const Point max = box.max() - Point{right ? 0 : seam, down ? 0 : seam};
  canvas().AddRectFilled(min, max, colour);
  if (box.w < 9) return;
  const float bevel = box.w * 0.1F;
  const Colour light = blended(colour, white, 0.45F);
  const Colour shade = blended(colour, glass, 0.35F);
  if (!left) canvas().AddRectFilled(min, {min.x + bevel, max.y}, blended(colour, light, 0.5F));
  if (!right) canvas().AddRectFilled({max.x - bevel, min.y}, max, blended(colour, shade, 0.6F));
  if (!up) canvas().AddRectFilled(min, {max.x, min.y + bevel}, light);
  if (!down) canvas().AddRectFilled({min.x, max.y - bevel}, max, shade);
}

template <class Use>
void each_square(Form form, Use use) {
  for (int y = 0; y < most_form_side; ++y) {
    for (int x = 0; x < most_form_side; ++x) {
      if (form.has(x, y)) use(x, y);
    }
  }
}

}  // namespace

Colour colour_of_shape(Shape shape) {
  static constexpr std::array<Colour, shape_count> colours{
      rgb(0xDDE2F5), rgb(0xFF5A5F), rgb(0x4C7DFF), rgb(0x35DBF2), rgb(0xF2DE4A),
      rgb(0xB269FF), rgb(0x52D96B), rgb(0xFF9838), rgb(0xFF8AD0)};
  return colours[shape];
}

Colour colour_of_seat(Seat seat) { return colour_in(Tetro::info(), seat); }

void draw_piece(Shape shape, Form form, Point corner, float cell, float strength) {
  const OwnColours art;
  const Colour colour = blended(glass, colour_of_shape(shape), strength);
  each_square(form,
              [&](int x, int y) { draw_block(form, x, y, cell_of(corner, cell, x, y), colour); });
  if (cell < 6) return;
  each_square(form, [&](int x, int y) {
    draw_glyph("pattern-" + std::to_string(shape), cell_of(corner, cell, x, y).middle(),
               cell * 0.26F, blended(colour, glass, 0.5F));
  });
}

void draw_piece_in(Shape shape, Form form, Rect box, float strength) {
  const float cell =
      std::min(box.w / real(std::max(form.width(), 3)), box.h / real(std::max(form.height(), 2)));
  draw_piece(shape, form,
             box.middle() + Point{-real(form.width()), real(form.height())} * (cell / 2), cell,
             strength);
}

void draw_outline(Form form, Point corner, float cell, Colour colour, float thickness) {
  const Point half{thickness / 2, thickness / 2};
  const auto edge = [&](Point from, Point to) {
    canvas().AddRectFilled(from - half, to + half, colour);
  };
  each_square(form, [&](int x, int y) {
    const Rect box = cell_of(corner, cell, x, y);
    const Point top_right{box.x + box.w, box.y};
    const Point bottom_left{box.x, box.y + box.h};
    if (!form.has(x, y + 1)) edge(box.min(), top_right);
    if (!form.has(x, y - 1)) edge(bottom_left, box.max());
    if (!form.has(x - 1, y)) edge(box.min(), bottom_left);
    if (!form.has(x + 1, y)) edge(top_right, box.max());
  });
}

void draw_meeple(Point middle, float radius, Mood mood, int worth, float opacity) {
  const OwnColours art;
  static constexpr std::array pictures{"meeple-calm", "meeple-safe", "meeple-afraid",
                                       "meeple-dazed"};
  draw_token(pictures[static_cast<int>(mood)], middle, radius, opacity);
  if (worth > 0 && radius >= 8) {
    draw_text(std::to_string(worth), middle + Point{0, radius * 0.27F}, legible(radius * 0.88F),
              faded(glass, opacity));
  }
}

void draw_coin(Point middle, float radius, float half_turns) {
  const Flipping spin{middle, half_turns};
  draw_token("coin", middle, radius, 1);
}

void draw_star(Point middle, float radius, Colour colour) {
  draw_glyph("star", middle, radius, colour);
}

void draw_symbol(const Content& content, Shape shape, Rect box, float strength) {
  const OwnColours art;
  const Form form = content.forms[shape];
  const Colour colour = blended(glass, colour_of_shape(shape), strength);
  const Rect plate = box.inset(box.w * 0.06F, box.w * 0.06F);
  canvas().AddRectFilled(plate.min(), plate.max(), blended(glass, colour, 0.14F), box.w * 0.2F);
  canvas().AddRect(plate.min(), plate.max(), faded(colour, 0.55F), box.w * 0.2F);
  const float step = box.w * (form.width() > 3 ? 0.19F : 0.225F);
  const Point corner = box.middle() + Point{-real(form.width()), real(form.height())} * (step / 2);
  for (int y = 0; y < form.height(); ++y) {
    for (int x = 0; x < form.width(); ++x) {
      const Point at = corner + Point{real(x), -real(y + 1)} * step;
      if (form.has(x, y)) {
        canvas().AddRectFilled(at + Point{0.4F, 0.4F}, at + Point{step - 0.4F, step - 0.4F},
                               colour);
      }
    }
  }
}

void draw_gold(Rect box, float strength) {
  const OwnColours art;
  const Rect plate = box.inset(box.w * 0.06F, box.w * 0.06F);
  canvas().AddRectFilled(plate.min(), plate.max(), blended(glass, golden, strength), box.w * 0.12F);
  draw_star(box.middle(), box.w * 0.32F, blended(glass, rgb(0xA86400), strength));
}

void draw_gift(Point middle, float radius, float opacity) {
  draw_token("gift", middle, radius, opacity);
}

void draw_trap(Point middle, float radius, float opacity) {
  draw_token("trap", middle, radius, opacity);
}

void draw_tick(Point middle, float radius, Colour colour) {
  draw_glyph("icon-tick", middle, radius, colour);
}

void draw_points(Point middle, float size, int points, float opacity) {
  const OwnColours art;
  size = legible(size);
  const std::string text = (points < 0 ? "−" : "+") + std::to_string(std::abs(points));
  const Rect pill = Rect::around(middle, text_width(text, size) + size * 0.6F, size * 1.3F);
  canvas().AddRectFilled(pill.min() - Point{1, 1}, pill.max() + Point{1, 1}, faded(glass, opacity),
                         size);
  canvas().AddRectFilled(pill.min(), pill.max(),
                         faded(points < 0 ? theme::danger : theme::go, opacity), size);
  draw_text(text, middle, size, faded(glass, opacity));
}

}  // namespace retro::ui::tetro_table

#include "games/tetro/table/look.hpp"

#include <array>
#include "ui/widgets.hpp"

namespace retro::ui::tetro_table {
namespace {

void draw_pattern(Shape shape, Point middle, float cell, Colour colour) {
  static const std::array patterns{
      Art{"M 0 -55 C 73 -55 73 55 0 55 C -73 55 -73 -55 0 -55 Z"},
      Art{"M -90 -60 L 90 -60 L 90 -20 L -90 -20 Z M -90 20 L 90 20 L 90 60 L -90 60 Z"},
      Art{"M -90 10 L 0 -70 L 90 10 L 90 65 L 0 -15 L -90 65 Z"},
      Art{"M -22 -95 L 22 -95 L 22 95 L -22 95 Z"},
      Art{"M -80 -80 L 0 -80 L 0 0 L -80 0 Z M 0 0 L 80 0 L 80 80 L 0 80 Z"},
      Art{"M -85 -60 L 85 -60 L 0 80 Z"},
      Art{"M 55 -90 L 90 -55 L -55 90 L -90 55 Z"},
      Art{"M -22 -85 L 22 -85 L 22 -22 L 85 -22 L 85 22 L 22 22 L 22 85 L -22 85 L -22 22 L -85 22 "
          "L -85 -22 L -22 -22 Z"},
      Art::mirrored("M 0 -35 C 30 -100 110 -70 85 -5 Q 70 35 0 85"),
  };
  patterns[shape].fill(middle, cell * 0.26F, colour);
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
  const Colour colour = blended(glass, colour_of_shape(shape), strength);
  each_square(form, [&](int x, int y) {
    const Rect box = cell_of(corner, cell, x, y);
    draw_block(form, x, y, box, colour);
    if (cell >= 6) draw_pattern(shape, box.middle(), cell, blended(colour, glass, 0.5F));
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
  static const Art arms_down = Art::mirrored(
      "M 0 -100 C 42 -100 52 -58 34 -34 Q 96 -20 96 6 Q 94 26 52 18 Q 60 50 84 96 L 24 96 L 0 72");
  static const Art arms_up = Art::mirrored(
      "M 0 -100 C 42 -100 52 -58 34 -30 L 72 -66 Q 104 -66 96 -38 L 50 16 Q 60 50 84 96 L 24 96 L "
      "0 72");
  static const Art smile{"M -14 -46 Q 0 -33 14 -46"};
  static const Art crosses = Art::paired("M 8 -76 L 26 -58 M 26 -76 L 8 -58");
  static constexpr std::array skins{rgb(0xFFE9D2), rgb(0xC9FFE0), rgb(0xFFB3B8), rgb(0xB9B4DD)};
  const Colour skin = faded(skins[static_cast<int>(mood)], opacity);
  const Colour ink = faded(glass, opacity);
  (mood == Mood::calm ? arms_down : arms_up).fill(middle, radius, skin);
  if (radius < 8) return;
  if (mood == Mood::dazed) {
    crosses.stroke(middle, radius, ink, radius * 0.07F);
  } else {
    for (const float side : {-0.16F, 0.16F}) {
      canvas().AddCircleFilled(middle + Point{side, -0.68F} * radius, radius * 0.075F, ink);
    }
  }
  if (mood == Mood::afraid || mood == Mood::dazed) {
    canvas().AddCircleFilled(middle + Point{0, -0.42F} * radius, radius * 0.11F, ink);
  } else {
    smile.stroke(middle, radius, ink, radius * 0.06F);
  }
  if (worth > 0)
    draw_text(std::to_string(worth), middle + Point{0, radius * 0.27F}, legible(radius * 0.88F),
              ink);
}

void draw_coin(Point middle, float radius, float width) {
  const Point size{radius * width, radius};
  canvas().AddEllipseFilled(middle, size, rgb(0xD98E04));
  canvas().AddEllipseFilled(middle, size * 0.8F, golden);
  canvas().AddRectFilled(middle - size * Point{0.13F, 0.45F}, middle + size * Point{0.13F, 0.45F},
                         rgb(0xD98E04));
}

void draw_star(Point middle, float radius, Colour colour) {
  static const Art star = Art::mirrored("M 0 -95 L 28 -32 L 96 -26 L 45 20 L 60 88 L 0 52");
  star.fill(middle, radius, colour);
}

void draw_symbol(const Content& content, Shape shape, Rect box, float strength) {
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
  const Rect plate = box.inset(box.w * 0.06F, box.w * 0.06F);
  canvas().AddRectFilled(plate.min(), plate.max(), blended(glass, golden, strength), box.w * 0.12F);
  draw_star(box.middle(), box.w * 0.32F, blended(glass, rgb(0xA86400), strength));
}

void draw_gift(Point middle, float radius, float opacity) {
  static const Art box = Art::paired(
      "M 10 -10 L 76 -10 L 76 90 L 10 90 Z M 10 -52 L 92 -52 L 92 -20 L 10 -20 Z "
      "M 2 -58 Q 30 -112 58 -90 Q 68 -62 2 -58 Z");
  box.fill(middle, radius, faded(colour_of_shape(pink), opacity));
}

void draw_trap(Point middle, float radius, float opacity) {
  static const Art skull = Art::mirrored("M 0 -90 C 100 -90 105 20 52 42 L 52 86 L 0 86");
  static const Art teeth = Art::paired("M 18 56 L 18 88");
  skull.fill(middle, radius, faded(theme::danger, opacity));
  teeth.stroke(middle, radius, glass, radius * 0.12F);
  for (const float side : {-0.34F, 0.34F}) {
    canvas().AddCircleFilled(middle + Point{side, -0.1F} * radius, radius * 0.23F, glass);
  }
}

void draw_tick(Point middle, float radius, Colour colour) {
  static const Art tick{"M -80 5 L -25 60 L 85 -60"};
  tick.stroke(middle, radius, colour, std::max(radius * 0.36F, 1.5F));
}

void draw_points(Point middle, float size, int points, float opacity) {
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

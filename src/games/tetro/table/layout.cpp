#include "games/tetro/table/layout.hpp"

#include "ui/theme.hpp"

namespace retro::ui::tetro_table {
namespace {

constexpr float least_aside = 88;
constexpr float roomy_height = 400;
/// Over a smaller board the objectives would not be legible, so they take the aside's room too.
constexpr float narrowest_for_offers = 170;

Rect offers_over(Rect bezel, float most_height) {
  return Rect::around(bezel.middle(), bezel.w - 2 * bezel_width - 8,
                      std::min(most_height - 2 * bezel_width, roomy_height));
}

/// The size of the largest framed board in a room.
Point bezel_within(const tetro::Sheet& sheet, float width, float height) {
  const Point squares{static_cast<float>(sheet.width), static_cast<float>(sheet.height)};
  const float cell = std::floor(
      std::min((width - 2 * bezel_width) / squares.x, (height - 2 * bezel_width) / squares.y));
  return squares * std::max(cell, 1.0F) + Point{2 * bezel_width, 2 * bezel_width};
}

Layout upright(Rect screen, const tetro::Sheet& sheet) {
  const bool is_tight = screen.h < 660;
  const float gap = is_tight ? 4 : 6;
  Layout layout;
  layout.cabinet = screen;
  Rect rest =
      Rect::around(screen.middle(), std::min(screen.w, screen.h * 0.75F), screen.h).inset(6, gap);
  layout.scoreboard = rest.cut_top(is_tight ? 38 : 46, gap);
  layout.controls = rest.cut_bottom(is_tight ? theme::thumb : 48, gap);
  layout.actions = layout.controls;
  layout.stock = rest.cut_bottom(is_tight ? 36 : theme::thumb, gap);
  layout.cards = rest.cut_bottom(is_tight ? 48 : 68, gap);
  layout.prompt = rest.cut_bottom(is_tight ? 30 : 34, gap);
  const Point size = bezel_within(sheet, rest.w - least_aside - gap, rest.h);
  const Rect row = rest;
  layout.bezel = Rect::around(rest.cut_left(size.x, gap).middle(), size.x, size.y);
  layout.aside =
      Rect::around(rest.middle(), rest.w, std::max(size.y, std::min(rest.h, roomy_height)));
  layout.offers = offers_over(size.x < narrowest_for_offers ? row : layout.bezel, rest.h);
  return layout;
}

/// A phone on its side: the board takes the whole height.
Layout low(Rect screen, const tetro::Sheet& sheet) {
  constexpr float gap = 5;
  Layout layout;
  layout.cabinet = screen;
  Rect rest = Rect::around(screen.middle(), std::min(screen.w, 900.0F), screen.h).inset(gap, gap);
  const Point size = bezel_within(sheet, rest.w * 0.36F, rest.h);
  Rect panel = rest.cut_right(std::clamp((rest.w - size.x) * 0.64F, 250.0F, 380.0F), gap);
  layout.bezel = Rect::around(rest.cut_right(size.x, gap).middle(), size.x, size.y);
  layout.aside = rest;
  layout.offers = offers_over(layout.bezel, rest.h);
  layout.scoreboard = panel.cut_top(46, gap);
  layout.controls = panel.cut_bottom(48, gap);
  layout.actions = layout.controls;
  layout.stock = panel.cut_bottom(std::min(panel.h * 0.4F, 110.0F), gap);
  layout.cards = panel.cut_bottom(std::min(panel.h * 0.55F, 76.0F), gap);
  layout.prompt = panel;
  return layout;
}

Layout wide(Rect screen, const tetro::Sheet& sheet) {
  constexpr float margin = 14;
  constexpr float wall = 26;
  constexpr float gap = 8;
  Layout layout;
  layout.is_upright = false;
  const Rect room =
      Rect::around(screen.middle(), screen.w, std::min(screen.h, 1100.0F)).inset(margin, margin);
  const float sign = room.h > 700 ? 54 : 0;
  const float around_board = sign + 48 + 38 + 50 + 6 * gap;
  const Point size = bezel_within(sheet, room.w * 0.42F, room.h - around_board);
  const float width = std::max(size.x, 310.0F);
  layout.cabinet = Rect::around(room.middle(), width + 2 * wall, size.y + around_board);
  Rect front = layout.cabinet.inset(wall, gap);
  layout.sign = front.cut_top(sign, sign > 0 ? gap : 0);
  layout.scoreboard = front.cut_top(48, gap);
  layout.bezel = Rect::around(front.cut_top(size.y, gap).middle(), size.x, size.y);
  layout.offers = offers_over(layout.bezel, size.y);
  layout.prompt = front.cut_top(38, gap);
  layout.controls = front.cut_top(50);

  const float side = std::min((room.w - layout.cabinet.w) / 2 - margin, 300.0F);
  const Rect& cabinet = layout.cabinet;
  layout.aside = {cabinet.x - margin - side, cabinet.y, side, cabinet.h};
  Rect panel{cabinet.x + cabinet.w + margin, cabinet.y, side, cabinet.h};
  layout.actions = panel.cut_bottom(50, margin);
  layout.cards = panel.cut_top(std::min(panel.h * 0.56F, 380.0F), margin);
  layout.stock = panel.cut_top(std::min(panel.h, side));
  return layout;
}

}  // namespace

Layout lay_out(Rect screen, const tetro::Sheet& sheet) {
  if (screen.w < screen.h * 1.1F || screen.w < 520) return upright(screen, sheet);
  return screen.h < 540 || screen.w < 760 ? low(screen, sheet) : wide(screen, sheet);
}

}  // namespace retro::ui::tetro_table

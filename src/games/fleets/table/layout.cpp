#include "games/fleets/table/layout.hpp"

#include "ui/theme.hpp"

namespace retro::ui::fleets_table {
namespace {

constexpr float gap = 4;

void stack_controls(Layout& layout, Rect& column, float dock) {
  layout.choices = column.cut_bottom(theme::thumb, gap);
  layout.prompt = column.cut_bottom(30, gap);
  layout.hand = column.cut_bottom(column.h < 380 ? 50 : column.h < 600 ? 54 : 90, gap);
  layout.dock = column.cut_bottom(std::min(dock, column.h - 22), gap);
  layout.phases = column.cut_bottom(18, gap);
}

Layout roomy(Rect screen) {
  constexpr float margin = 12;
  Layout layout;
  Rect rest =
      Rect::around(screen.middle(), std::min(screen.w, 1500.0F), std::min(screen.h, 1100.0F))
          .inset(margin, margin);
  Rect panel = rest.cut_right(378, margin);
  layout.plates = rest.cut_top(70, gap);
  layout.hand = rest.cut_bottom(rest.h > 620 ? 150 : rest.h > 520 ? 90 : 56, theme::gap);
  layout.map = rest;
  layout.phases = panel.cut_top(26, theme::gap);
  layout.actions = panel.cut_bottom(48, theme::gap);
  layout.choices = panel.cut_bottom(52, theme::gap);
  layout.prompt = panel.cut_bottom(52, theme::gap);
  layout.face = panel.cut_top(std::min(panel.h * 0.48F, 320.0F), theme::gap);
  layout.dock = panel;
  return layout;
}

}  // namespace

Layout lay_out(Rect screen) {
  if (screen.w >= 860 && screen.h >= 540 && screen.w > screen.h) return roomy(screen);
  Layout layout;
  Rect rest = screen.inset(gap, gap);
  if (screen.w > screen.h * 1.1F && screen.w >= 520) {
    Rect panel = rest.cut_right(std::min(rest.w * 0.5F, 378.0F), gap);
    stack_controls(layout, panel, 260);
  } else {
    stack_controls(layout, rest, std::clamp(screen.h * 0.19F, 108.0F, 220.0F));
  }
  layout.plates = rest.cut_top(58, gap);
  layout.map = rest;
  return layout;
}

int columns_for(int count, Rect room) {
  const auto side_with = [&](int columns) {
    const int rows = (count + columns - 1) / columns;
    return std::min(room.w / real(columns), room.h / real(rows));
  };
  int best = 1;
  for (int columns = 2; columns <= count; ++columns) {
    if (side_with(columns) >= side_with(best)) best = columns;
  }
  return best;
}

}  // namespace retro::ui::fleets_table

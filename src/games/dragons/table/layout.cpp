#include "games/dragons/table/layout.hpp"

#include "ui/theme.hpp"

namespace retro::ui::dragons_table {
namespace {

constexpr float least_inspector = 72;
constexpr float least_panel = 250;

DragonsLayout upright(Rect screen) {
  const bool is_tight = screen.h < screen.w + 220;
  const float gap = is_tight ? 3 : 6;
  const float plate = is_tight ? 42 : 50;
  DragonsLayout layout;
  Rect rest = screen.inset(theme::gap, gap);
  layout.actions = rest.cut_bottom(is_tight ? theme::thumb : 48, gap);
  layout.prompt = rest.cut_bottom(is_tight ? 26 : 36, gap);
  const float spare = rest.h - 2 * (plate + gap) - screen.w - gap;
  if (spare >= least_inspector) layout.inspector = rest.cut_bottom(std::min(spare, 170.0F), gap);
  layout.far_plate = rest.cut_top(plate, gap);
  layout.near_plate = rest.cut_bottom(plate, gap);
  const float side = std::min(screen.w - 4, rest.h);
  layout.board = Rect::around(rest.middle(), side, side);
  return layout;
}

DragonsLayout wide(Rect screen) {
  const float margin = screen.h < 500 ? 6 : 18;
  Rect rest = screen.inset(margin, margin);
  const float panel_width = std::clamp(rest.w - rest.h - margin, least_panel, 330.0F);
  const float side = std::min(rest.h, rest.w - panel_width - margin);
  rest = Rect::around(rest.middle(), side + margin + panel_width,
                      std::min(rest.h, std::max(side, 480.0F)));

  DragonsLayout layout;
  layout.board = Rect::around(rest.cut_left(side, margin).middle(), side, side);
  Rect panel = Rect::around(rest.middle(), rest.w, std::min(rest.h, 640.0F));
  const bool is_tight = panel.h < 440;
  const float gap = is_tight ? 5 : 10;
  const float plate = is_tight ? 46 : 62;
  layout.far_plate = panel.cut_top(plate, gap);
  layout.actions = panel.cut_bottom(is_tight ? theme::thumb : 52, gap);
  layout.near_plate = panel.cut_bottom(plate, gap);
  const float prompt = is_tight ? 36 : 64;
  const bool has_room = panel.h - prompt - gap >= least_inspector;
  if (has_room) layout.inspector = panel.cut_top(panel.h - prompt - gap, gap);
  layout.prompt = panel;
  return layout;
}

}  // namespace

DragonsLayout lay_out_dragons(Rect screen) {
  return screen.w > screen.h * 1.1F && screen.w >= 2 * least_panel ? wide(screen) : upright(screen);
}

}  // namespace retro::ui::dragons_table

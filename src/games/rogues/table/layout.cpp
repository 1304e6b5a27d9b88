#include "games/rogues/table/layout.hpp"

#include "ui/theme.hpp"

namespace retro::ui::rogues_table {
namespace {

constexpr float crew_height = 60;
constexpr float two_rows = 2 * theme::thumb + gap;
constexpr float three_rows = 3 * (theme::thumb + 4) + 2 * gap;

Layout roomy(Rect screen, int seats) {
  constexpr float margin = 12;
  constexpr float panel_width = 400;
  const float height = std::min(screen.h, 1100.0F);
  Rect rest =
      Rect::around(screen.middle(), std::min(screen.w, height + panel_width + margin), height)
          .inset(margin, margin);
  Rect panel = rest.cut_right(panel_width, margin);
  Layout layout{};
  layout.is_roomy = true;
  layout.floor = rest;
  panel = Rect::around(panel.middle(), panel.w, std::min(panel.h, std::max(rest.w, 620.0F)));
  layout.status = panel.cut_top(48, theme::gap);
  layout.actions = panel.cut_bottom(46, theme::gap);
  layout.console = panel.cut_bottom(panel.h > 560 ? 190 : three_rows, theme::gap);
  layout.crews = panel.cut_top(std::min(real(seats) * 84, panel.h - 60), gap);
  layout.notice = panel;
  return layout;
}

}  // namespace

Layout lay_out(Rect screen, int seats) {
  if (screen.w >= 860 && screen.h >= 600 && screen.w > screen.h * 1.2F) return roomy(screen, seats);
  Layout layout{};
  Rect rest = screen.inset(gap, gap);
  const bool is_wide = screen.w > screen.h * 1.2F;
  if (is_wide) layout.floor = rest.cut_left(std::min(rest.h, rest.w * 0.5F), gap);
  layout.status = rest.cut_top(theme::thumb, gap);
  layout.crews = rest.cut_top(crew_height, gap);
  const float spare = rest.h - (is_wide ? 0 : rest.w * 0.9F);
  layout.console = rest.cut_bottom(spare >= three_rows + 36 ? three_rows : two_rows, gap);
  layout.notice =
      rest.cut_bottom(is_wide ? rest.h : std::clamp(rest.h - rest.w - gap, 32.0F, 84.0F), gap);
  if (!is_wide) layout.floor = rest;
  return layout;
}

Layout with_room_for_cards(Layout layout, bool asks) {
  if (layout.floor.h >= 380 || layout.console.y < layout.floor.max().y ||
      layout.console.x > layout.floor.x)
    return layout;
  layout.floor.h = layout.console.max().y - layout.floor.y;
  layout.console = asks ? layout.floor.cut_bottom(theme::thumb) : Rect{};
  layout.notice = asks ? layout.floor.cut_bottom(24) : Rect{};
  return layout;
}

}  // namespace retro::ui::rogues_table

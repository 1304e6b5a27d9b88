#include "games/dragons/table/legend.hpp"

#include "games/dragons/rules/dragons.hpp"
#include "games/dragons/table/pieces.hpp"

namespace retro::ui::dragons_table {

using namespace dragons;

void draw_legend(const Stage& stage, Rect box, Seat seat) {
  draw_panel(box, theme::panel);
  const bool is_list = box.h > 240;
  int columns = box.w > 330 ? 3 : 2;
  if (box.h < 104) columns = box.w > 330 ? kind_count : 3;
  if (is_list) columns = 1;
  for (int power = 0; power < kind_count; ++power) {
    const auto kind = static_cast<Kind>(power);
    Rect cell = box.inset(is_list ? 12 : 4, 6)
                    .row(power / columns, kind_count / columns)
                    .column(power % columns, columns, 0);
    const std::string name = stage.say(name_of(kind));
    if (columns == kind_count) {
      draw_text(name, cell.cut_bottom(20).middle(), theme::small_text, theme::muted);
      draw_piece(seat, kind, cell.middle(), 15);
      continue;
    }
    const float radius = std::min({cell.h * 0.44F, cell.w * 0.17F, 26.0F});
    draw_piece(seat, kind, cell.cut_left(radius * 2.3F, is_list ? 10 : 2).middle(), radius);
    const Point start{cell.x, cell.middle().y};
    const float spread = is_list ? 9 : 0;
    draw_text(name, start - Point{0, spread}, is_list ? 16 : 13, theme::ink, align_left);
    if (!is_list) continue;
    const Phrase note =
        Phrase{power == 0 ? "dragons.legend.spore" : "dragons.legend.power"}.with("count", power);
    draw_text(stage.say(note), start + Point{0, spread}, 13, theme::muted, align_left);
  }
}

}  // namespace retro::ui::dragons_table

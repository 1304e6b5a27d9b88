#include "games/tetro/table/legend.hpp"

#include <array>

namespace retro::ui::tetro_table {
namespace {

constexpr std::array<std::string_view, mark_count> mark_names{
    "symbol", "half-row", "column", "gold", "meeple", "gift", "trap"};

}  // namespace

std::string key_of(Mark mark) {
  return std::string{"tetro.what."}.append(mark_names[static_cast<std::size_t>(mark)]);
}

void draw_sample(const Content& content, Mark mark, Rect box) {
  const Point middle = box.middle();
  switch (mark) {
    case Mark::symbol:
      draw_symbol(content, card_shapes - 1, box, 1);
      break;
    case Mark::half_row:
      canvas().AddRectFilled(box.inset(0, box.h / 4).min(), box.inset(0, box.h / 4).max(),
                             faded(cyan, 0.25F));
      canvas().AddRect(box.inset(0, box.h / 4).min(), box.inset(0, box.h / 4).max(), cyan);
      break;
    case Mark::column:
      draw_piece_in(0, content.forms[0].turned(), box.inset(-box.w / 4, 0));
      canvas().AddLine({box.x, middle.y}, {box.x + box.w, middle.y}, green, 2);
      break;
    case Mark::gold:
      draw_gold(box, 1);
      break;
    case Mark::meeple:
      draw_meeple(middle, box.w / 2, Mood::calm, 0);
      break;
    case Mark::gift:
      draw_gift(middle, box.w * 0.42F, 1);
      break;
    case Mark::trap:
      draw_trap(middle, box.w * 0.42F, 1);
  }
}

void draw_legend(const Stage& stage, Rect room, const Options& options) {
  const bool is_narrow = room.w < 220;
  const int count = static_cast<int>(options.sheet().gifts.empty() ? Mark::meeple : Mark::trap) + 1;
  const float height = real(count) * (is_narrow ? 32.0F : 44.0F) + 8;
  if (height > room.h) return;
  const Rect box = room.cut_bottom(height);
  draw_panel(box, faded(glass, 0.8F));
  for (int at = 0; at < count; ++at) {
    Rect row = box.inset(is_narrow ? 5 : 12, 4).row(at, count);
    stage.explain(row, key_of(static_cast<Mark>(at)));
    const float side = is_narrow ? 20 : 30;
    draw_sample(*options.content, static_cast<Mark>(at),
                Rect::around(row.cut_left(side, 4).middle(), side, side));
    const std::string key =
        std::string{"tetro.legend."}.append(mark_names[at]) + (is_narrow ? ".short" : "");
    draw_text_in(stage.say(key), row, is_narrow ? theme::small_text : 15, theme::muted);
  }
}

}  // namespace retro::ui::tetro_table

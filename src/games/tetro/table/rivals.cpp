#include "games/tetro/table/rivals.hpp"

#include "ui/widgets.hpp"

namespace retro::ui::tetro_table {
namespace {

constexpr float gap = 5;
constexpr float padding = 4;
constexpr float heading = 15;
constexpr float largest_cell = 20;

float cell_within(const Sheet& sheet, float width, float height) {
  return std::min({(width - 2 * padding) / real(sheet.width),
                   (height - 2 * padding - 2 * heading) / real(sheet.height), largest_cell});
}

void draw_rival(Stage& stage, Rect box, const Scene& scene, const View& view, Seat seat,
                const Drops& drops) {
  const Sheet& sheet = view.options.sheet();
  const Colour colour = colour_of_seat(seat);
  const bool is_lit =
      scene.outcome ? scene.outcome->winners.contains(seat) : scene.actors.contains(seat);
  draw_panel(box, blended(theme::panel, colour, is_lit ? 0.16F : 0),
             faded(colour, is_lit ? 1 : 0.35F));
  stage.explain(box, player_at(seat), Phrase{"tetro.what.rival"});
  Rect inside = box.inset(padding, padding);
  stage.spots.push_back(
      {"name." + std::to_string(seat), inside.cut_top(heading).inset(box.w < 60 ? -1 : 2, 0)});
  const Rect foot = inside.cut_bottom(heading).inset(2, 0);
  const Board board = drops.as_seen(seat, board_in(view, seat));
  const float y = foot.middle().y + 2;
  draw_text(std::to_string(score_of(sheet, board, objective_in(view, seat)).total()),
            {foot.max().x, y}, 14, colour, align_right);
  if (foot.w >= 46) {
    draw_coin({foot.x + 5, y}, 5);
    draw_text(std::to_string(board.coins), {foot.x + 13, y}, theme::small_text, golden, align_left);
  }

  const Grid grid = Grid::within(sheet, inside);
  const OwnColours art;
  draw_backdrop(grid, board);
  draw_marks(grid, *view.options.content, board, drops.awaited(seat));
  draw_pieces(grid, board);
  drops.draw_falling(grid, seat);
  if (view.phase == Phase::place && !view.actors.contains(seat)) {
    const Point middle{foot.w >= 46 ? foot.middle().x + 3 : foot.x + 4, y};
    canvas().AddCircleFilled(middle, 6.5F, colour);
    draw_tick(middle, 4, glass);
  }
}

}  // namespace

std::optional<Seat> draw_rivals(Stage& stage, Rect& room, const Scene& scene, const View& view,
                                Seat shown, const Drops& drops) {
  const Sheet& sheet = view.options.sheet();
  const int count = view.options.seats - 1;
  int columns = 1;
  float cell = 0;
  for (int across = 1; across <= count; ++across) {
    const int down = (count + across - 1) / across;
    const float fits =
        cell_within(sheet, (room.w + gap) / real(across) - gap, (room.h + gap) / real(down) - gap);
    if (fits <= cell) continue;
    cell = fits;
    columns = across;
  }
  const float height = cell * real(sheet.height) + 2 * (padding + heading);
  std::optional<Seat> pressed;
  for (int at = 0; at < count; ++at) {
    const Seat seat = (shown + 1 + at) % view.options.seats;
    const int row = at / columns;
    const Rect box = Rect{room.x, room.y + real(row) * (height + gap), room.w, height}.column(
        at % columns, columns, gap);
    draw_rival(stage, box, scene, view, seat, drops);
    if (hotspot(stage, "rival." + std::to_string(seat), box)) pressed = seat;
  }
  const int rows = (count + columns - 1) / columns;
  room.cut_top(real(rows) * (height + gap));
  return pressed;
}

}  // namespace retro::ui::tetro_table

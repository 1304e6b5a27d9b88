#include "games/fleets/table/star_map.hpp"

#include "games/fleets/table/layout.hpp"
#include "games/fleets/table/system.hpp"

namespace retro::ui::fleets_table {
namespace {

int colonies_of(const Side& side) {
  return static_cast<int>(side.worlds.size() - 1 +
                          std::ranges::count(side.projects, Kind::asset, &Project::kind));
}

/// Both halves have the same grid, for `most` colonies.
void draw_half(const DrawContext& context, Rect box, Seat seat, int most) {
  const Field& field = context.view.field;
  const float share = most == 0 ? 1 : std::max(0.68F - 0.03F * real(most), 0.36F);
  const float height = most == 0 ? box.h : std::min(box.h * share, box.w + 24);
  draw_system(context, box.cut_top(height), {seat, 0});
  if (most == 0) return;
  // A name makes a cell want more width than height. Where none would fit, the costs want height.
  const int columns = columns_for(most, {0, 0, box.w * (box.w > 260 ? 0.85F : 1.25F), box.h});
  const int rows = (most + columns - 1) / columns;
  int at = 0;
  const auto next_cell = [&] {
    const Rect cell = box.row(at / columns, rows).column(at % columns, columns, 0);
    ++at;
    return cell;
  };
  for (Place place{seat, 1}; field.has(place); ++place.index)
    draw_system(context, next_cell(), place);
  for (const Project& project : field.sides[seat].projects) {
    if (project.kind == Kind::asset) draw_site(context, next_cell(), seat, project);
  }
}

}  // namespace

void draw_star_map(const DrawContext& context, Rect box) {
  const OwnColours art;
  const Field& field = context.view.field;
  const int most = std::max(colonies_of(field.sides[0]), colonies_of(field.sides[1]));
  context.motion.forget_destination();
  for (const Seat seat : {0, 1}) draw_half(context, box.column(seat, 2, 6), seat, most);
  if (const Ship* ship = context.orders.commanded()) context.motion.draw_course_of(ship->id);
}

}  // namespace retro::ui::fleets_table

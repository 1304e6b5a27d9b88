#pragma once

#include "games/fleets/table/draw_context.hpp"

namespace retro::ui::fleets_table {

/// An asset with its orbitals from left to right, in as much detail as the box has room for.
/// Its spots are `A1`, `A1/2` for an orbital, `A1.2`, `s3` and `A.p1`, after `close.` in the
/// close-up. On the map, ships and orbitals have spots only where they are large enough to press.
void draw_world(const DrawContext& context, Rect box, Place place, bool is_close_up);

inline std::string project_spot(Seat seat, int id) {
  return (seat == 0 ? "A.p" : "B.p") + std::to_string(id);
}

/// A face-down asset on the map.
void draw_project_tile(const DrawContext& context, Rect box, Seat seat, const Project& project);

}  // namespace retro::ui::fleets_table

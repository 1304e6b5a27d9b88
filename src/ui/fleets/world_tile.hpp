#pragma once

#include "ui/fleets/bridge.hpp"

namespace retro::ui::tactical {

/// An asset with its orbitals from left to right, in as much detail as the box has room for.
/// Its spots are `A1`, `A1/2` for an orbital, `A1.2`, `s3` and `A.p1`, after `close.` in the
/// close-up. On the map, ships and orbitals have spots only where they are large enough to press.
void draw_world(const Bridge& bridge, Rect box, Place place, bool is_close_up);

inline std::string project_spot(Seat seat, int id) {
  return (seat == 0 ? "A.p" : "B.p") + std::to_string(id);
}

/// A face-down asset on the map.
void draw_project_tile(const Bridge& bridge, Rect box, Seat seat, const Project& project);

}  // namespace retro::ui::tactical

#pragma once

#include "games/fleets/table/draw_context.hpp"

namespace retro::ui::fleets_table {

/// A world on the map, inside its rings, in as much detail as the cell has room for. Its spots are
/// `A1`, and where they are large enough to press `A1/2` for an orbital, `A1.2`, `s3` and `A.p1`.
void draw_system(const DrawContext& context, Rect cell, Place place);

/// An asset under construction.
void draw_site(const DrawContext& context, Rect cell, Seat seat, const Project& project);

}  // namespace retro::ui::fleets_table

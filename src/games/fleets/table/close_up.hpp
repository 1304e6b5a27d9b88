#pragma once

#include "games/fleets/table/draw_context.hpp"

namespace retro::ui::fleets_table {

/// One world, with its orbitals from left to right, and room to press all that is there. Its spots
/// are `close.A1`, `close.A1/2` for an orbital, `close.A1.2`, `close.s3` and `close.A.p1`.
void draw_close_up(const DrawContext& context, Rect box, Place place);

}  // namespace retro::ui::fleets_table

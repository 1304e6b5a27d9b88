#pragma once

#include "games/fleets/table/draw_context.hpp"

namespace retro::ui::fleets_table {

/// Each seat has half of the box: its Homeworld, and its other assets beneath that.
void draw_star_map(const DrawContext& context, Rect box);

}  // namespace retro::ui::fleets_table

#pragma once

#include "ui/stage.hpp"

namespace retro::ui::dragons_table {

/// Names the six pieces, in a seat's colours and in as many columns as suit the box.
void draw_legend(const Stage& stage, Rect box, Seat seat);

}  // namespace retro::ui::dragons_table

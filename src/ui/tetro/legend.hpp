#pragma once

#include "ui/stage.hpp"
#include "ui/tetro/look.hpp"

namespace retro::ui::arcade {

/// What each mark on the board is worth, at the foot of `room`, if all of it fits there.
void draw_legend(const Stage& stage, Rect room, const Options& options);

}  // namespace retro::ui::arcade

#pragma once

#include "ui/geometry.hpp"

namespace retro::ui::dragons_table {

struct DragonsLayout {
  Rect board;
  Rect far_plate;
  Rect near_plate;
  Rect prompt;
  Rect actions;
  /// The legend or the close-up. It has no height where there is no room for it.
  Rect inspector;
};

/// One column on an upright screen, and a panel beside the board on a wide one.
DragonsLayout lay_out_dragons(Rect screen);

}  // namespace retro::ui::dragons_table

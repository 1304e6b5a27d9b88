#pragma once

#include "ui/geometry.hpp"

namespace retro::ui::fleets_table {

/// A part with no room is empty.
struct Layout {
  /// Each of these two has a column for each seat.
  Rect plates;
  Rect map;
  Rect phases;
  /// The close-up with any dice, the dial or a warning.
  Rect dock;
  /// The picked card. Without it, a card from the hand shows in the dock.
  Rect face;
  Rect hand;
  Rect prompt;
  Rect choices;
  /// Without it, the match's own buttons are behind one of the choices.
  Rect actions;
};

Layout lay_out(Rect screen);

/// For the grid that gives so many squares the most room.
int columns_for(int count, Rect room);

}  // namespace retro::ui::fleets_table

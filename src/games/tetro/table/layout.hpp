#pragma once

#include "games/tetro/rules/sheet.hpp"
#include "ui/geometry.hpp"

namespace retro::ui::tetro_table {

/// A part with no room is empty.
struct Layout {
  /// Upright, the whole screen is the front of the cabinet.
  bool is_upright = true;
  Rect cabinet;
  /// The lit name of the game.
  Rect sign;
  Rect scoreboard;
  /// The board with its frame.
  Rect bezel;
  /// For the objectives that are dealt. A pack's board may be too low for them.
  Rect offers;
  Rect prompt;
  Rect controls;
  /// The same as `controls` where there is no room for both.
  Rect actions;
  Rect cards;
  Rect stock;
  /// The objective, the level's demands, the other boards and the legend share it.
  Rect aside;
};

/// The width of the frame around the board.
inline constexpr float bezel_width = 9;

Layout lay_out(Rect screen, const tetro::Sheet& sheet);

}  // namespace retro::ui::tetro_table

#pragma once

// The machine around the board.

#include "games/tetro/table/layout.hpp"
#include "games/tetro/table/look.hpp"
#include "ui/scene.hpp"
#include "ui/stage.hpp"

namespace retro::ui::tetro_table {

void draw_cabinet(const Stage& stage, const Layout& layout, Colour player);

struct Tally {
  Seat seat = 0;
  int round = 0;
  int rounds = 0;
  int coins = 0;
  int score = 0;
  /// What the held piece would do to the score.
  int change = 0;
};

/// Returns where the coins are kept.
Point draw_scoreboard(Stage& stage, Rect box, const Tally& tally);

}  // namespace retro::ui::tetro_table

#pragma once

// What the player is playing for: the objective, and the level's demands.

#include "games/tetro/table/playfield.hpp"
#include "ui/stage.hpp"

namespace retro::ui::tetro_table {

/// Each takes what it needs from the top of `room`. `is_brief` leaves out the objective's rule.
void draw_objective(const Stage& stage, Rect& room, const Sheet& sheet, const Board& board,
                    const Objective& objective, bool is_brief);
void draw_checklist(Stage& stage, Rect& room, const Options& options, const Board& board,
                    const Objective* objective);

/// An objective on offer, with a picture of the squares that it is about.
void draw_objective_card(const Stage& stage, Rect box, const Options& options,
                         const Objective& objective, bool is_chosen);

}  // namespace retro::ui::tetro_table

#pragma once

// The held piece where it would land. What is printed on the board shows between the two layers.

#include "games/tetro/table/aim.hpp"
#include "games/tetro/table/playfield.hpp"

namespace retro::ui::tetro_table {

void draw_ghost_body(const Grid& grid, Shape shape, const Landing& landing);
/// The outline, with what it would gain and lose, or the edges at which it meets its own shape.
void draw_ghost_verdict(const Grid& grid, const Board& board, Shape shape, const Landing& landing);

}  // namespace retro::ui::tetro_table

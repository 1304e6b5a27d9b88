#pragma once

// What the pieces and the marks on a board are.

#include "games/tetro/table/playfield.hpp"
#include "ui/table.hpp"

namespace retro::ui::tetro_table {

void explain_board(const Stage& stage, const Grid& grid, const Content& content,
                   const Board& board);
std::vector<Exhibit> exhibits_under(const Options& options);

}  // namespace retro::ui::tetro_table

#pragma once

// What the pieces and the marks on a board are.

#include "ui/table.hpp"
#include "ui/tetro/playfield.hpp"

namespace retro::ui::arcade {

void explain_board(const Stage& stage, const Grid& grid, const Content& content,
                   const Board& board);
std::vector<Exhibit> exhibits_under(const Options& options);

}  // namespace retro::ui::arcade

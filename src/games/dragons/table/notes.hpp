#pragma once

// What the pieces and the spaces are.

#include "games/dragons/rules/dragons.hpp"
#include "games/dragons/table/orbits.hpp"
#include "ui/table.hpp"

namespace retro::ui::dragons_table {

void explain_board(const Stage& stage, const Orbits& orbits, const dragons::Board& board);
std::vector<Exhibit> exhibits_of_dragons();

}  // namespace retro::ui::dragons_table

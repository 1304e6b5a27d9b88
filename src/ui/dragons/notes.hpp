#pragma once

// What the pieces and the spaces are.

#include "games/dragons/dragons.hpp"
#include "ui/dragons/orbits.hpp"
#include "ui/table.hpp"

namespace retro::ui {

void explain_board(const Stage& stage, const Orbits& orbits, const dragons::Board& board);
std::vector<Exhibit> exhibits_of_dragons();

}  // namespace retro::ui

#pragma once

// What the things on the floor and the cards are.

#include "games/rogues/table/shop_floor.hpp"
#include "ui/table.hpp"

namespace retro::ui::rogues_table {

void explain_floor(const Stage& stage, const ShopFloor& floor, const State& state);
std::vector<Exhibit> exhibits_in(const State& state);

}  // namespace retro::ui::rogues_table

#pragma once

#include "games/rogues/table/shop_floor.hpp"

namespace retro::ui::rogues_table {

/// A laser, a flame or the like, from one point to the happening's square. `age` is 0 to 1.
void draw_effect(const ShopFloor& floor, const Happening& happening, Point from, float age);

}  // namespace retro::ui::rogues_table

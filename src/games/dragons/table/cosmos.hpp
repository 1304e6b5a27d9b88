#pragma once

// The parts of the picture that no move changes.

#include "games/dragons/table/orbits.hpp"
#include "ui/paint.hpp"

namespace retro::ui::dragons_table {

inline constexpr Colour ember = rgb(0xFF8A4C);

void draw_stars(Rect sky, const Orbits& orbits);
/// The circles, the rim and the black hole.
void draw_board(const Orbits& orbits);
void fill_space(const Orbits& orbits, Space space, Colour colour);
void outline_space(const Orbits& orbits, Space space, Colour colour, float thickness);

}  // namespace retro::ui::dragons_table

#pragma once

#include "games/dragons/rules/board.hpp"
#include "games/dragons/rules/dragons.hpp"
#include "ui/paint.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::dragons_table {

/// The same as in assets/games/dragons/game.json.
inline Colour colour_of(Seat seat) { return colour_in(dragons::Dragons::info(), seat); }

/// Seat 0's power is on a bright disc and seat 1's on a dark shield, so that colour is never the
/// only difference.
void draw_piece(Seat seat, dragons::Kind kind, Point middle, float radius, float opacity = 1);

}  // namespace retro::ui::dragons_table

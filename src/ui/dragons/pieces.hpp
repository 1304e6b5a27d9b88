#pragma once

#include "games/dragons/board.hpp"
#include "ui/paint.hpp"

namespace retro::ui {

/// The same as in assets/games/dragons/game.json.
constexpr Colour colour_of(Seat seat) { return rgb(seat == 0 ? 0xFFC24D : 0x62D6FF); }

/// Seat 0's pieces are bright and seat 1's are dark, so that colour is never the only difference.
/// One too small to hold a legible number goes without it.
void draw_piece(Seat seat, dragons::Kind kind, Point middle, float radius, float opacity = 1);

}  // namespace retro::ui

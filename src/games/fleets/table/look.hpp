#pragma once

// The tactical display's colours, and its worlds, ships and tokens.

#include "games/fleets/rules/fleets.hpp"
#include "ui/paint.hpp"
#include "ui/pictures.hpp"

namespace retro::ui::fleets_table {

using namespace fleets;

inline constexpr Colour space = rgb(0x050B14);
inline constexpr Colour console = rgb(0x0C1A29);
inline constexpr Colour trace = rgb(0x27465F);
inline constexpr Colour dim = rgb(0x93B1C9);
inline constexpr Colour amber = rgb(0xFFD166);
/// The light on a picture: in full, and on something that is spent or of no use for now.
inline constexpr Colour full_light = rgb(0xFFFFFF);
inline constexpr Colour low_light = rgb(0xB4B8C6);

/// assets/games/fleets/game.json has the same.
Colour colour_of_seat(Seat seat);
Colour colour_of_kind(Kind kind);

void draw_backdrop(Rect screen);
/// A picture has room around its subject, for an atmosphere or an engine's flame.
inline constexpr float side_to_radius = 2.56F;
/// Seat 0's ships point up, and seat 1's down, so that colour is not all that tells them apart.
void draw_ship(const Card& ship, Seat owner, Point middle, float radius, Colour light = full_light);
void draw_art(const Card& card, Point middle, float radius, Colour light = full_light);
/// `debris`, or the `ruin` of a world.
void draw_token(const std::string& name, Point middle, float radius);
/// A `roll` of 0 is a blank die.
void draw_die(Rect box, int roll, Colour face);
/// `lit` of `count` segments.
void draw_gauge(Rect box, int lit, int count, Colour colour);
/// A number on a coloured pill, whose right end is at `right`. Returns its width.
float draw_badge(const std::string& text, Point right, Colour fill, Colour ink);

}  // namespace retro::ui::fleets_table

#pragma once

// The arcade's colours, and its pieces, people and tokens.

#include <cstdint>

#include "games/tetro/rules/tetro.hpp"
#include "ui/paint.hpp"

namespace retro::ui::tetro_table {

using namespace tetro;

inline constexpr Colour glass = rgb(0x07071A);
inline constexpr Colour neon = rgb(0xFF4FD8);
inline constexpr Colour cyan = rgb(0x4FE3FF);
inline constexpr Colour golden = rgb(0xFFD23F);
inline constexpr Colour green = rgb(0x3DFF8B);
inline constexpr Colour white = rgb(0xFFFFFF);

Colour colour_of_shape(Shape shape);
/// assets/games/tetro/game.json has the same.
Colour colour_of_seat(Seat seat);

/// A piece whose box has its bottom left at `corner`. Each shape has a pattern as well as a colour.
/// `strength` fades it into the glass.
void draw_piece(Shape shape, Form form, Point corner, float cell, float strength = 1);
/// The same, in the middle of a box, and as large as the longest shape could be there.
void draw_piece_in(Shape shape, Form form, Rect box, float strength = 1);
void draw_outline(Form form, Point corner, float cell, Colour colour, float thickness);

enum class Mood : std::uint8_t { calm, safe, afraid, dazed };
/// A `worth` of 0 is not written.
void draw_meeple(Point middle, float radius, Mood mood, int worth, float opacity = 1);
void draw_coin(Point middle, float radius, float half_turns = 0);
void draw_star(Point middle, float radius, Colour colour);
void draw_symbol(const Content& content, Shape shape, Rect box, float strength);
void draw_gold(Rect box, float strength);
void draw_gift(Point middle, float radius, float opacity);
void draw_trap(Point middle, float radius, float opacity);
void draw_tick(Point middle, float radius, Colour colour);
/// A gain in green, or a loss in red.
void draw_points(Point middle, float size, int points, float opacity = 1);

}  // namespace retro::ui::tetro_table

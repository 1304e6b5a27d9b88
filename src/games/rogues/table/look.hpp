#pragma once

// The factory's colours, figures and tokens.

#include "games/rogues/rules/rogues.hpp"
#include "ui/paint.hpp"
#include "ui/stage.hpp"

namespace retro::ui::rogues_table {

using namespace rogues;

inline constexpr Colour soot = rgb(0x101216);
inline constexpr Colour iron = rgb(0x1E222A);
inline constexpr Colour steel = rgb(0x39404D);
inline constexpr Colour chalk = rgb(0xB9C1CF);
inline constexpr Colour hazard = rgb(0xFFC832);

Colour colour_of_seat(Seat seat);
Colour colour_of_rogue(const Content& content, int type);
Colour colour_of(const State& state, PieceId piece);

/// Where and how a figure is drawn.
struct Pose {
  Point at;
  float radius = 0;
  /// Quarter turns clockwise from north.
  float quarters = 0;
  float opacity = 1;
  /// Half turns about its own length. After one it lies on its back.
  float roll = 0;
  /// How far it has driven in this step, in squares.
  float travel = 0;
  /// How deep it is in a pit, from 0 to 1.
  float depth = 0;
};

void draw_retro(const Content& content, int type, Colour colour, const Pose& pose);
void draw_rogue(const Content& content, int type, const Pose& pose);
void draw_crate(const Pose& pose);
/// It tells the seats apart where their colours do not.
void draw_seat_number(Seat seat, Point at);
void draw_piece(const State& state, PieceId piece, const Pose& pose);
/// Where it will be, and which way it will face.
void draw_ghost(const State& state, PieceId piece, const Pose& pose);

void draw_stripes(Rect box, Colour ground, Colour stripe, float width);
void draw_instruction(Instruction instruction, Point at, float radius, Colour colour);
/// With its name, if there is room.
void draw_token(const Stage& stage, Rect box, Instruction instruction, float opacity);

enum class Sign : std::uint8_t { pry_bar, warning, tick, chevron, burst, eye };
void draw_sign(Sign sign, Point at, float radius, Colour colour, float quarters = 0);
void draw_upgrade(const State& state, int card, Point at, float radius);

}  // namespace retro::ui::rogues_table

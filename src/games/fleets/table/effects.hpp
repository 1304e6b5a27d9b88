#pragma once

// What is drawn over the map while a move plays out. Each `share` runs from 0 to 1.

#include "games/fleets/table/look.hpp"
#include "ui/stage.hpp"

namespace retro::ui::fleets_table {

/// Where a ship or a world is on the map.
struct Body {
  Point at;
  float radius = 0;
};

/// The dotted arc that a flight would take.
void draw_course(Point from, Point to);
/// Along that arc, nose first, with a trail behind it.
void draw_flight(const Card& ship, Seat owner, Body from, Body to, float share);
/// A bolt or a bomb for each die. Those that hit land as `share` reaches 1.
void draw_salvo(const Event& shot, Body from, Body to, float share);
void draw_impact(Body target, int damage, float share);
/// The picture breaks into shards, which drift apart.
void draw_breakup(const Card& card, Seat owner, Body body, float share);
/// A face-down card turns over above its site, and sinks into it.
void draw_unveiling(const Stage& stage, const Card& card, Seat owner, Body site, Rect map,
                    float share);
void draw_pulse(Body site, Colour colour, float share);

}  // namespace retro::ui::fleets_table

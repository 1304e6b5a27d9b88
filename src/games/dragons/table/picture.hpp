#pragma once

#include "games/dragons/rules/dragons.hpp"
#include "games/dragons/table/flight.hpp"
#include "games/dragons/table/picker.hpp"

namespace retro::ui::dragons_table {

/// Draws the board with everything on it. `flight_time` is set while the last move plays out.
void draw_position(const Orbits& orbits, const dragons::View& view, const Picker& picker,
                   const std::optional<Flight>& last_move, std::optional<float> flight_time,
                   bool shows_coordinates);

/// The route of the coach's move, and its two ends.
void draw_hint(Stage& stage, const Orbits& orbits, const dragons::View& view, dragons::Move move);

}  // namespace retro::ui::dragons_table

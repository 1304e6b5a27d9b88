#pragma once

// Who is likely to win, judged as a turn begins.

#include <array>

#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {

inline constexpr int features_a_side = 20;
inline constexpr int feature_count = 2 * features_a_side + 1;

/// The mover's, then the other seat's, then 1. More of any is better for the mover.
std::array<float, feature_count> features_of(const State& state);

/// From 0 to 1, where a draw counts a half. It is exact once the game is over.
float prospects_of(const State& state, Seat seat);

}  // namespace retro::fleets

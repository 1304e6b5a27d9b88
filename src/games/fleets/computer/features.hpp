#pragma once

// A position as the numbers that the network judges it by. They name no card, so they serve for
// any deck, and for a pack's cards.

#include <array>

#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {

inline constexpr int features_a_side = 54;
inline constexpr int feature_count = 2 * features_a_side + 2;
/// The mover's, the other seat's, and two for the course of the game. Most lie between 0 and 2.
using Features = std::array<float, feature_count>;

/// A turn must be just beginning.
Features features_of(const State& state);

}  // namespace retro::fleets

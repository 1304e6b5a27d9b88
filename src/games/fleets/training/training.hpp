#pragma once

// What the Fleets computer learns by playing itself, without looking ahead.

#include <string>

#include "core/chance.hpp"
#include "games/fleets/computer/weights.hpp"

namespace retro::fleets {

/// Plays two random variations against each other, and moves towards the winner, again and again.
/// Returns the score of the result against `hard`.
float improve(Doctrine& doctrine, int games, FastRandom& random);

std::string weights_text(const Weights& weights);

}  // namespace retro::fleets

#pragma once

#include "games/fleets/computer/strategy.hpp"

namespace retro::fleets {

/// The move for Research, Repair or Construction. Each comes from one plan for all the assets, so
/// that those with something good to build are not tapped before they get to it.
std::optional<Move> economic_move(const Field& field, const Secrets& own, const Doctrine& doctrine,
                                  FastRandom& random);

}  // namespace retro::fleets

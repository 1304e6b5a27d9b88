#pragma once

#include <vector>

#include "games/fleets/computer/strategy.hpp"

namespace retro::fleets {

/// For each ship, the first move of its best plans: a flight, a shot, or one and then the other.
/// The best option comes first, and only those that gain something are listed.
std::vector<Option> maneuver_options(const Field& field, const Secrets& own,
                                     const Doctrine& doctrine);

}  // namespace retro::fleets

#pragma once

#include "games/fleets/computer/strategy.hpp"

namespace retro::fleets {

/// What an upgrade would be worth at one of the mover's assets, given the cards that are to come.
float worth_of_upgrade(const Field& field, const Secrets& own, const Doctrine& doctrine,
                       const Card& upgrade, Place host);

}  // namespace retro::fleets

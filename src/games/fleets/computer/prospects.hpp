#pragma once

#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {

/// A seat's chance of winning, as a turn begins, where a draw counts a half. It is exact once the
/// game is over.
float prospects_of(const State& state, Seat seat);

}  // namespace retro::fleets

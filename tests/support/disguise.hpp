#pragma once

// Changes all that a viewer may not know. It is written from the rules and not from the view, so
// that a view which tells too much is caught.

#include "games/fleets/fleets.hpp"
#include "games/tetro/tetro.hpp"

namespace retro::fleets {

/// Swaps every card that the viewer may not know for another.
State disguise(State state, Seat viewer, FastRandom& random);

}  // namespace retro::fleets

namespace retro::tetro {

/// Deals the other seats new hands and objectives, and has them place differently.
State disguise(State state, Seat viewer, FastRandom& random);

}  // namespace retro::tetro

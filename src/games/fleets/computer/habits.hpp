#pragma once

// Play by the rules of thumb alone, with no looking ahead.

#include "games/fleets/computer/doctrine.hpp"
#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {

/// To the next phase with something to do, or else to the end of the turn.
Move moving_on(const Field& field, const Secrets& own);
Move by_doctrine(const Field& field, const Secrets& own, const Doctrine& doctrine,
                 FastRandom& random);

}  // namespace retro::fleets

#pragma once

#include "app/calls.hpp"

namespace retro::fleets {

/// What the deck builder asks. web/games/fleets/calls.ts has their shapes.
Calls deck_calls();

}  // namespace retro::fleets

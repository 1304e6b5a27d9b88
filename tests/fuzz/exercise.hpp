#pragma once

// What is asked of whatever has loaded: that it can be looked at, played on, and saved.

#include "core/chance.hpp"
#include "core/json.hpp"
#include "match/match.hpp"

namespace retro::testing {

/// Draws a snapshot on a table without a screen, and presses keys and places at random.
void look_at(const Json& setup, const Json& snapshot, FastRandom& random);

/// Plays up to so many moves at random. A broken promise is thrown as a logic_error.
void exercise(Match match, int moves, FastRandom& random);

/// What the table asks, on a shared device, when nothing is picked.
Phrase prompt_on_table(const Json& snapshot);

}  // namespace retro::testing

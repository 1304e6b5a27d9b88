#pragma once

#include "computer/effort.hpp"
#include "games/fleets/fleets.hpp"

namespace retro::fleets {

struct Judge {
  static Move choose(const View& view, const Effort& effort, FastRandom& random);
  static bool accepts_draw(const View& view, const Effort& effort);
};

/// Plays the first two sample decks against each other at a level, and returns the moves made.
std::uint64_t count_game(Level level);

}  // namespace retro::fleets

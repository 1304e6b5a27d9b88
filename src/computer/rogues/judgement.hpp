#pragma once

#include "computer/effort.hpp"
#include "games/rogues/rogues.hpp"

namespace retro::rogues {

struct Judge {
  static Move choose(const View& view, const Effort& effort, FastRandom& random);
  static bool accepts_draw(const View& /*view*/, const Effort& /*effort*/) { return false; }
};

/// Plays a fixed game of four, and returns how many programs were tried.
std::uint64_t count_game(Level level);

}  // namespace retro::rogues

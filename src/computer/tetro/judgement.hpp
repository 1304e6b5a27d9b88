#pragma once

#include "computer/effort.hpp"
#include "games/tetro/tetro.hpp"

namespace retro::tetro {

struct Judge {
  static Move choose(const View& view, const Effort& effort, FastRandom& random);
  static bool accepts_draw(const View& /*view*/, const Effort& /*effort*/) { return false; }
};

/// Plays a solo game at a level, and returns the boards that it appraised. For benchmarks.
std::uint64_t count_solo_game(Level level);

}  // namespace retro::tetro

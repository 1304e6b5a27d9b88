#pragma once

#include "computer/effort.hpp"
#include "games/dragons/dragons.hpp"

namespace retro::dragons {

struct Judge {
  static Move choose(const View& view, const Effort& effort, FastRandom& random);
  static bool accepts_draw(const View& view, const Effort& effort);
};

/// Searches to a fixed depth, and returns the positions that it took. For benchmarks.
std::uint64_t count_search(const State& state, int depth);

}  // namespace retro::dragons

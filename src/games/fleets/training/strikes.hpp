#pragma once

// Finds puzzles in self-play: destroy the Homeworld this turn, with the best odds.

#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {

struct StrikePuzzle {
  State state;
  /// The best, in per cent.
  double chance = 0;
  /// With the dice that the puzzle gives.
  std::vector<std::string> moves{};
  /// Guessing among the maneuvers that could help solves it once in this many tries.
  double guesses = 1;
};

/// The hardest of one game, if it has any.
std::optional<StrikePuzzle> mine_strike(std::uint64_t seed);

}  // namespace retro::fleets

#pragma once

// Levels and lives. A campaign is nothing but the results of its attempts, in order.

#include <vector>

#include "games/tetro/content.hpp"

namespace retro::tetro {

struct Standing {
  /// The level to play next, from 1.
  int level = 1;
  int lives = 0;
  /// The highest level passed in any run.
  int best = 0;
  /// How many runs went through the last level.
  int completed = 0;
  bool operator==(const Standing&) const = default;
};

/// `results` says of each attempt whether it passed.
Standing standing_after(const Content& content, const std::vector<bool>& results);

}  // namespace retro::tetro

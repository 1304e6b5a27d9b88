#pragma once

// A campaign is nothing but the results of its attempts, in order.

#include <map>
#include <vector>

#include "core/phrase.hpp"

namespace retro {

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

/// A level as the map shows it.
struct Briefing {
  std::vector<Phrase> demands;
  std::vector<Phrase> notes;
  bool gives_life = false;
  /// If it has more than a number.
  Phrase title{};
};

struct Campaign {
  int lives = 0;
  std::vector<Briefing> levels;
};

/// The levels that a pack adds or changes, by their numbers. They count for no campaign.
using PackLevels = std::map<int, Briefing>;

/// `results` says of each attempt whether it passed.
Standing standing_after(const Campaign& campaign, const std::vector<bool>& results);

}  // namespace retro

#pragma once

// What `expert` has learnt by self-play, from assets/games/fleets/weights.json.

#include <vector>

#include "games/fleets/computer/doctrine.hpp"

namespace retro::fleets {

/// The file holds whole thousandths, which read the same in every build.
inline constexpr float thousandths = 1000;

struct Weights {
  Doctrine doctrine;
  /// In log odds, for each of `features_of`.
  std::vector<float> prospects;
};

const Weights& built_in_weights();

}  // namespace retro::fleets

#pragma once

// What has been learnt by self-play, from assets/games/fleets/weights.json.

#include "core/json_fwd.hpp"
#include "games/fleets/computer/doctrine.hpp"
#include "games/fleets/computer/network.hpp"

namespace retro::fleets {

/// The file holds whole numbers, which read the same in every build. These make a 1.
inline constexpr float knack_unit = 1000;
inline constexpr float network_unit = 100;

struct Weights {
  /// The fair decks are fair in the hands of `hard`, so its doctrine is kept apart from `expert`'s.
  Doctrine hard;
  Doctrine doctrine;
  Network network;
};

Weights read_weights(const Json& json);
const Weights& built_in_weights();

}  // namespace retro::fleets

#pragma once

#include <string_view>
#include <vector>

#include "games/dragons/rules/board.hpp"

namespace retro::dragons {

/// This many points are odds of e to 1.
inline constexpr float points_a_log_odd = 150;

/// In points. Each feature has two: for a full board, and then for an empty one.
using Weights = std::vector<int>;

/// From assets/games/dragons/weights.json, where each movement has a set by this name.
const Weights& built_in_weights(Movement movement);
constexpr std::string_view set_name(Movement movement) {
  return movement == Movement::all_out ? "all-out" : "gentleman";
}

}  // namespace retro::dragons

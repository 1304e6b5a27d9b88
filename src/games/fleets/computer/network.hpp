#pragma once

#include <algorithm>

#include "games/fleets/computer/features.hpp"
#include "search/odds.hpp"

namespace retro::fleets {

/// Turns a position's features into the mover's chance of winning, through one hidden layer.
struct Network {
  static constexpr int hidden_count = 24;
  using Layer = std::array<float, hidden_count>;

  /// A row for each feature, then the biases, and then each hidden unit's weight in the log odds.
  std::array<Layer, feature_count + 2> rows{};
  static constexpr int biases = feature_count;
  static constexpr int outputs = feature_count + 1;

  Layer hidden_for(const Features& features) const {
    Layer hidden = rows[biases];
    for (int feature = 0; feature < feature_count; ++feature) {
      for (int unit = 0; unit < hidden_count; ++unit)
        hidden[unit] += features[feature] * rows[feature][unit];
    }
    for (float& activity : hidden) activity = std::max(activity, 0.0F);
    return hidden;
  }

  float chance_for(const Layer& hidden) const {
    float log_odds = 0;
    for (int unit = 0; unit < hidden_count; ++unit) log_odds += hidden[unit] * rows[outputs][unit];
    return chance_from(log_odds);
  }
};

}  // namespace retro::fleets

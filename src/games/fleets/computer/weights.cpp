#include "games/fleets/computer/weights.hpp"

#include <span>

#include "core/json.hpp"

namespace retro::fleets {
namespace {

/// Numbers that the file lacks stay as they are, so that a new knack or feature can be trained.
void read_into(std::span<float> numbers, const Json& list, float unit) {
  for (std::size_t at = 0; at < std::min(numbers.size(), list.size()); ++at)
    numbers[at] = real(list[at].get<int>()) / unit;
}

}  // namespace

Weights read_weights(const Json& json) {
  Weights weights;
  read_into(weights.hard.scales, field(json, "hard"), knack_unit);
  read_into(weights.doctrine.scales, field(json, "doctrine"), knack_unit);
  const Json& rows = field(json, "network");
  for (std::size_t row = 0; row < std::min(rows.size(), weights.network.rows.size()); ++row)
    read_into(weights.network.rows[row], rows[row], network_unit);
  return weights;
}

const Weights& built_in_weights() {
  static const Weights weights = read_weights(parse_json(Fleets::info().file("weights.json")));
  return weights;
}

}  // namespace retro::fleets

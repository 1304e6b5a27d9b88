#include "games/fleets/computer/weights.hpp"

#include "core/json.hpp"
#include "core/numbers.hpp"
#include "games/fleets/computer/prospects.hpp"
#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {
namespace {

Weights read_weights(const Json& json) {
  Weights weights{{}, std::vector<float>(feature_count)};
  const std::vector<int> scales = ints_at(json, "doctrine");
  for (int at = 0; at < std::min<int>(knack_count, static_cast<int>(scales.size())); ++at)
    weights.doctrine.scales[at] = real(scales[at]) / thousandths;
  const std::vector<int> prospects = ints_at(json, "prospects");
  for (int at = 0; at < std::min<int>(feature_count, static_cast<int>(prospects.size())); ++at)
    weights.prospects[at] = real(prospects[at]) / thousandths;
  return weights;
}

}  // namespace

const Weights& built_in_weights() {
  static const Weights weights = read_weights(parse_json(Fleets::info().file("weights.json")));
  return weights;
}

}  // namespace retro::fleets

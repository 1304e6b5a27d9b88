#include "games/dragons/computer/weights.hpp"

#include "core/json.hpp"
#include "games/dragons/computer/features.hpp"
#include "games/dragons/rules/dragons.hpp"

namespace retro::dragons {

const Weights& built_in_weights(Movement movement) {
  static std::array<Weights, 2> sets;
  Weights& weights = sets[static_cast<std::size_t>(movement)];
  if (weights.empty()) {
    weights = ints_at(parse_json(Dragons::info().file("weights.json")), set_name(movement));
    // A new feature starts at 0.
    weights.resize(std::size_t{2} * feature::count);
  }
  return weights;
}

}  // namespace retro::dragons

#include "computer/dragons/weights.hpp"

#include "assets/games_dragons_weights_json.hpp"
#include "computer/dragons/features.hpp"
#include "core/json.hpp"

namespace retro::dragons {

const Weights& built_in_weights(Movement movement) {
  static std::array<Weights, 2> sets;
  Weights& weights = sets[static_cast<std::size_t>(movement)];
  if (weights.empty()) {
    weights = ints_at(parse_json(assets::games_dragons_weights_json()), set_name(movement));
    // A new feature starts at 0.
    weights.resize(std::size_t{2} * feature::count);
  }
  return weights;
}

}  // namespace retro::dragons

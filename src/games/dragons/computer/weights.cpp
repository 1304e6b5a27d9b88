#include "games/dragons/computer/weights.hpp"

#include "core/json.hpp"
#include "games/dragons/computer/features.hpp"
#include "games/dragons/rules/dragons.hpp"

namespace retro::dragons {

const Weights& built_in_weights(Movement movement) {
  const auto read = [](Movement set) {
    Weights weights = ints_at(parse_json(Dragons::info().file("weights.json")), set_name(set));
    // A new feature starts at 0.
    weights.resize(std::size_t{2} * feature::count);
    return weights;
  };
  static const Weights all_out = read(Movement::all_out);
  static const Weights gentleman = read(Movement::gentleman);
  return movement == Movement::all_out ? all_out : gentleman;
}

}  // namespace retro::dragons

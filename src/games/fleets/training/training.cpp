#include "games/fleets/training/training.hpp"

#include <cmath>
#include <numeric>

#include "core/json.hpp"
#include "games/fleets/training/sparring.hpp"
#include "search/parallel.hpp"

namespace retro::fleets {
namespace {

/// From -1 to 1, over the same decks played from both sides.
float edge_of(const Doctrine& one, const Doctrine& other, FastRandom& random) {
  const Decks decks{sparring_deck(random), sparring_deck(random)};
  const std::uint64_t seed = random.next();
  return result_of(decks, {one, other}, seed) - result_of(decks, {other, one}, seed);
}

/// By knack: how much better raising it did than lowering it, with all the others jostled too.
std::array<float, knack_count> slopes_at(const Doctrine& doctrine, FastRandom random) {
  constexpr float nudge = 1.5F;
  std::array<Doctrine, 2> pair{doctrine, doctrine};
  std::array<float, knack_count> slopes{};
  for (int knack = 0; knack < knack_count; ++knack) {
    const int raised = random.below(2);
    pair[raised].scales[knack] *= nudge;
    pair[1 - raised].scales[knack] /= nudge;
    slopes[knack] = raised == 0 ? 1 : -1;
  }
  const float edge = edge_of(pair[0], pair[1], random);
  for (float& slope : slopes) slope *= edge;
  return slopes;
}

template <class Numbers>
std::vector<int> in_units(const Numbers& numbers, float unit) {
  std::vector<int> whole(numbers.size());
  std::ranges::transform(numbers, whole.begin(), [&](float number) {
    return static_cast<int>(std::lround(number * unit));
  });
  return whole;
}

}  // namespace

float improve(Doctrine& doctrine, int games, FastRandom& random) {
  constexpr int pairs_a_step = 50;
  constexpr float stride = 0.006F;
  for (int game = 0; game < games; game += 2 * pairs_a_step) {
    const std::uint64_t seed = random.next();
    const auto trial = [&](int pair) { return slopes_at(doctrine, FastRandom{seed + pair}); };
    for (const auto& slopes : in_parallel(pairs_a_step, trial)) {
      for (int knack = 0; knack < knack_count; ++knack)
        doctrine.scales[knack] *= std::exp(stride * slopes[knack]);
    }
  }
  const std::vector<float> edges = in_parallel(games / 20 + 1, [&](int pair) {
    FastRandom luck{static_cast<std::uint64_t>(pair)};
    return edge_of(doctrine, built_in_weights().hard, luck);
  });
  return (1 + std::reduce(edges.begin(), edges.end()) / static_cast<float>(edges.size())) / 2;
}

std::string weights_text(const Weights& weights) {
  Json rows = Json::array();
  for (const Network::Layer& row : weights.network.rows)
    rows.push_back(in_units(row, network_unit));
  return json_text({{"hard", in_units(weights.hard.scales, knack_unit)},
                    {"doctrine", in_units(weights.doctrine.scales, knack_unit)},
                    {"network", rows}});
}

}  // namespace retro::fleets

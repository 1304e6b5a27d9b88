#include "games/fleets/training/learning.hpp"

#include <cmath>

#include <ranges>
#include "games/fleets/computer/habits.hpp"
#include "games/fleets/computer/prospects.hpp"
#include "games/fleets/training/sparring.hpp"
#include "search/parallel.hpp"

namespace retro::fleets {
namespace {

/// How much of a position's target comes from further on than the next position.
constexpr float lambda = 0.6F;
constexpr std::size_t batch_size = 256;

/// A turn such as the search might try. Without these the network would never see what comes of
/// any choice but the doctrine's.
void play_experiment(State& state, Doctrine doctrine, FastRandom& random) {
  for (float& scale : doctrine.scales) scale *= std::exp2(real(random.below(7) - 3));
  const Seat seat = state.field.mover;
  while (state.field.phase != Phase::over && state.field.mover == seat) {
    const Secrets& own = state.secrets[seat];
    const Move move = random.below(8) == 0 ? random.one_of(moves_in(state.field, own))
                                           : by_doctrine(state.field, own, doctrine, random);
    apply(state, seat, move, random, nullptr);
  }
}

/// Adds the slope of one example's cross-entropy.
void add_slope(const Network& network, const Features& features, float target, Network& slope) {
  const Network::Layer hidden = network.hidden_for(features);
  const float miss = network.chance_for(hidden) - target;
  Network::Layer blame{};
  for (int unit = 0; unit < Network::hidden_count; ++unit) {
    slope.rows[Network::outputs][unit] += miss * hidden[unit];
    blame[unit] = hidden[unit] > 0 ? miss * network.rows[Network::outputs][unit] : 0;
    slope.rows[Network::biases][unit] += blame[unit];
  }
  for (int feature = 0; feature < feature_count; ++feature) {
    for (int unit = 0; unit < Network::hidden_count; ++unit)
      slope.rows[feature][unit] += features[feature] * blame[unit];
  }
}

}  // namespace

Learner::Learner(Weights& weights, FastRandom& random)
    : network_(weights.network), doctrine_(weights.doctrine), random_(random) {
  if (network_.rows != Network{}.rows) return;
  for (Network::Layer& row : network_.rows) {
    for (float& weight : row) weight = real(random.below(201) - 100) / 700;
  }
}

float Learner::practise(int games) {
  const std::uint64_t seed = random_.next();
  float error = 0;
  int count = 0;
  for (Episode& episode : in_parallel(games, [&](int game) { return play(seed + game); })) {
    float result = episode.result;
    for (const Moment& moment : std::views::reverse(episode.moments)) {
      const float miss = network_.chance_for(network_.hidden_for(moment.features)) - result;
      error += miss * miss;
      ++count;
      result = 1 - result;
    }
    episodes_.push_back(std::move(episode));
  }
  for (const float stride : {0.002F, 0.0007F, 0.0002F}) study(stride);
  return error / real(count);
}

Learner::Episode Learner::play(std::uint64_t seed) const {
  FastRandom random{seed};
  State state = game_with({sparring_deck(random), sparring_deck(random)}, random);
  Episode episode;
  while (state.field.phase != Phase::over) {
    const bool strays = random.below(6) == 0;
    episode.moments.push_back({features_of(state), strays});
    if (strays) {
      play_experiment(state, doctrine_, random);
    } else {
      play_turn(state, doctrine_, random);
    }
  }
  episode.result = prospects_of(state, state.field.mover);
  return episode;
}

std::vector<Learner::Example> Learner::examples_in(const Episode& episode) const {
  std::vector<Example> examples;
  float target = episode.result;
  for (const Moment& moment : std::views::reverse(episode.moments)) {
    const float guess = network_.chance_for(network_.hidden_for(moment.features));
    if (!moment.strays) examples.push_back({&moment.features, target});
    target = 1 - (moment.strays ? guess : guess + lambda * (target - guess));
  }
  return examples;
}

void Learner::study(float stride) {
  // Small weights generalise better, and take less to download.
  constexpr float shrinkage = 2e-5F;
  std::vector<Example> examples;
  const auto examples_of = [&](int game) { return examples_in(episodes_[game]); };
  for (const auto& some : in_parallel(static_cast<int>(episodes_.size()), examples_of))
    examples.insert(examples.end(), some.begin(), some.end());
  for (std::size_t done = 0; done < examples.size(); done += batch_size) {
    Network slope;
    for (std::size_t at = 0; at < batch_size; ++at) {
      const Example& example = random_.one_of(examples);
      add_slope(network_, *example.features, example.target, slope);
    }
    for (std::size_t row = 0; row < slope.rows.size(); ++row) {
      for (int unit = 0; unit < Network::hidden_count; ++unit) {
        float& weight = network_.rows[row][unit];
        const float gradient = slope.rows[row][unit] / batch_size + shrinkage * weight;
        float& momentum = momentum_.rows[row][unit];
        float& energy = energy_.rows[row][unit];
        momentum += 0.1F * (gradient - momentum);
        energy += 0.01F * (gradient * gradient - energy);
        weight -= stride * momentum / (std::sqrt(energy) + 1e-6F);
      }
    }
  }
}

}  // namespace retro::fleets

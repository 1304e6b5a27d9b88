#include "search/regression.hpp"

#include <cmath>

#include "search/odds.hpp"

namespace retro {

// The descent is Adam's, on all the samples at once.
float fit(std::vector<float>& weights, const std::vector<Sample>& samples) {
  constexpr int passes = 400;
  // Holds the weights of rare features near 0.
  constexpr float shrinkage = 3e-5F;
  const auto count = static_cast<float>(std::max<std::size_t>(samples.size(), 1));
  std::vector<float> momentum(weights.size());
  std::vector<float> energy(weights.size());
  float error = 0;
  for (int pass = 0; pass < passes; ++pass) {
    std::vector<float> slope(weights.size());
    error = 0;
    for (const Sample& sample : samples) {
      float log_odds = 0;
      for (const auto [feature, amount] : sample.terms) log_odds += weights[feature] * amount;
      const float miss = chance_from(log_odds) - sample.result;
      error += miss * miss;
      for (const auto [feature, amount] : sample.terms) slope[feature] += miss * amount;
    }
    const float stride = 0.02F * static_cast<float>(passes - pass) / passes;
    for (std::size_t at = 0; at < weights.size(); ++at) {
      const float gradient = slope[at] / count + shrinkage * weights[at];
      momentum[at] += 0.1F * (gradient - momentum[at]);
      energy[at] += 0.02F * (gradient * gradient - energy[at]);
      weights[at] -= stride * momentum[at] / (std::sqrt(energy[at]) + 1e-8F);
    }
  }
  return error / count;
}

}  // namespace retro

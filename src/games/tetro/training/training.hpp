#pragma once

// Fits the weights by the cross-entropy method, on solo games that look no round ahead.

#include <string>
#include <vector>

#include "games/tetro/computer/weights.hpp"

namespace retro::tetro {

/// `plain`, `advanced`, the objectives and the levels, in the order in which they build on each
/// other.
std::vector<std::string> weight_sets();

class Tuner {
 public:
  /// It improves the set `name` of the book, which must be one of `weight_sets`.
  Tuner(WeightBook& book, std::string name, std::uint64_t seed);

  /// Tries a generation of candidates on the same deals, and moves the set towards the best.
  /// Returns the mean result of the set as it was, where passing a level counts too.
  float improve(int games);

 private:
  float mean_result(const Weights& candidate, std::uint64_t first_deal, int games);

  WeightBook& book_;
  std::string name_;
  FastRandom random_;
  Options options_;
  int objective_ = no_objective;
  Weights spreads_{};
};

}  // namespace retro::tetro

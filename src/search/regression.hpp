#pragma once

// Logistic regression, by which evaluations are fitted to the results of self-play.

#include <vector>

namespace retro {

struct Sample {
  struct Term {
    int feature;
    float amount;
  };
  std::vector<Term> terms;
  /// From 0 for a loss to 1 for a win.
  float result = 0;
};

/// Moves the weights, which are log odds, to predict the samples. Returns the mean squared error.
float fit(std::vector<float>& weights, const std::vector<Sample>& samples);

}  // namespace retro

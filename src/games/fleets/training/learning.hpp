#pragma once

// Teaches the network by temporal differences: each position learns from those that followed it.

#include <vector>

#include "games/fleets/computer/weights.hpp"

namespace retro::fleets {

class Learner {
 public:
  /// A network of zeros is given random weights to start from.
  Learner(Weights& weights, FastRandom& random);

  /// Plays more games, and goes over all that it has played. Returns the mean squared error with
  /// which it foresaw the results of the new ones.
  float practise(int games);

 private:
  struct Moment {
    Features features{};
    /// The turn that began here was an experiment, which says nothing of what the position is
    /// worth.
    bool strays = false;
  };
  struct Episode {
    std::vector<Moment> moments;
    /// For the seat that moved last.
    float result = 0;
  };
  struct Example {
    const Features* features;
    float target;
  };

  Episode play(std::uint64_t seed) const;
  std::vector<Example> examples_in(const Episode& episode) const;
  void study(float stride);

  Network& network_;
  const Doctrine& doctrine_;
  FastRandom& random_;
  std::vector<Episode> episodes_;
  /// Adam's running means of each slope, and of its square.
  Network momentum_;
  Network energy_;
};

}  // namespace retro::fleets

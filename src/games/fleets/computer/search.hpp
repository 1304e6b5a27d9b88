#pragma once

// Tries whole turns, and the turns that follow them, in imagined worlds.

#include <vector>

#include "games/fleets/computer/doctrine.hpp"
#include "games/fleets/rules/fleets.hpp"
#include "search/effort.hpp"

namespace retro::fleets {

/// One way to play the rest of a turn: a move, and the doctrine that follows it.
struct Plan {
  Move first;
  Doctrine doctrine;
  float total = 0;
  int trials = 0;

  /// The mean chance of winning.
  float value() const { return total / static_cast<float>(trials); }
};

class Search {
 public:
  /// The viewer must be the mover, and the decks chosen.
  Search(const View& view, const Effort& effort, FastRandom& random);

  /// The plans that end the turn differently. The first is the doctrine's own.
  std::vector<Plan> plans();
  /// Tries them all, and drops each that falls behind by more than luck, until the budget is gone.
  Plan best_of(std::vector<Plan> plans);
  /// Tries each plan once more, all in the same world and with the same dice.
  void try_once(std::vector<Plan>& plans);
  bool has_time() const { return !budget_.is_gone(); }
  std::uint64_t allowance() const { return allowance_; }
  std::uint64_t work() const { return budget_.spent(); }

 private:
  std::vector<Doctrine> doctrines() const;
  void play_out(State& state, const Plan& plan, int turns, std::uint64_t seed);

  const View& view_;
  std::uint64_t allowance_;
  Budget budget_;
  FastRandom& random_;
};

}  // namespace retro::fleets

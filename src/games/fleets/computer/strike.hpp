#pragma once

// The exact chance of destroying the other Homeworld in this turn's Maneuvers, with best play.

#include <map>

#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {

/// Chances are in per cent. No burn may be free, or a ship could climb and dive for ever.
class Strike {
 public:
  /// Without `prunes` it also tries the maneuvers that cannot help, which tests the pruning.
  explicit Strike(bool prunes = true, std::size_t most_positions = 200'000)
      : prunes_(prunes), most_positions_(most_positions) {}

  static double reached(const State& state);
  double worth(const State& state, const Move& move);
  /// Of those with the best chance, the one that gets there in fewest moves.
  std::optional<Move> best(const State& state);
  /// The dice that most often lead to success.
  std::vector<std::string> luck_for(const State& state, const Move& move);
  /// The state after the move, with those dice.
  State likeliest_after(const State& state, const Move& move);

  /// The maneuvers that could help.
  std::vector<Move> choices(const State& state) const;
  /// The search was cut short, and proves nothing.
  bool has_given_up() const { return known_.size() >= most_positions_; }

 private:
  struct Prospect {
    double chance = 0;
    /// To be expected.
    double moves = 0;
    bool is_better_than(const Prospect& other) const;
  };
  struct Result {
    double share = 1;
    std::vector<int> rolls;
    State state;
  };

  static std::vector<Result> results_of(const State& state, const Move& move);
  Result likeliest(const State& state, const Move& move);
  Prospect prospect_of(const State& state);
  Prospect prospect_of(const State& state, const Move& move);

  bool prunes_;
  std::size_t most_positions_;
  std::map<std::vector<int>, Prospect> known_;
};

}  // namespace retro::fleets

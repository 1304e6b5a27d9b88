#pragma once

#include <vector>

#include "app/cli/contestant.hpp"

namespace retro::cli {

/// A game still going after this many moves counts as unfinished.
inline constexpr int most_moves = 5'000;

/// From `GAME`, `--option` and `--pack`.
Record header_for(const Arguments& arguments);

/// Games between computers, as `selfplay`, `duel` and `balance` ask for them.
class Arena {
 public:
  explicit Arena(const Arguments& arguments);

  int games() const { return games_; }
  std::size_t seats() const { return contestants_.size(); }
  std::uint64_t next_seed() { return seeds_.next(); }
  void swap_sides();

  /// One game, to its end or until it has gone on too long. `easy` makes the first `opening` moves.
  Match play(std::uint64_t seed, int opening = 0) const;
  /// Reports progress, and writes the record if `--out` asks for it.
  void log(const Match& match, int game) const;

 private:
  std::vector<Contestant> contestants_;
  Contestant opener_;
  Record header_;
  int games_;
  FastRandom seeds_;
  std::optional<std::string> folder_;
};

/// The 95% Wilson interval of a share, to three places. Draws only make it wider than it need be.
std::vector<double> interval_of(double successes, int trials);

}  // namespace retro::cli

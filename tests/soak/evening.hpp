#pragma once

// A match over links that drop, repeat, delay and cut, with reloads at both ends.

#include "match/match.hpp"

namespace retro::testing {

struct EveningReport {
  /// What went wrong, or "".
  std::string fault;
  int upsets = 0;
  int moves = 0;
};

/// After `most_moves` the host resigns.
EveningReport play_evening(const Match& match, int number, int most_moves = most_steps);
/// Its number settles its seats and its luck.
Match match_for_evening(const GameInfo& game, int number);

}  // namespace retro::testing

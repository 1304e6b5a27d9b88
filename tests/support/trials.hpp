#pragma once

#include <algorithm>
#include "match/match.hpp"

namespace retro::testing {

/// What the tests, the soak and the fuzzers need of a game, from tests/games/ID/trials.cpp.
struct Trials {
  const GameInfo* game;
  /// How many matches the quick tests play under each set-up.
  int matches;
  /// A random match under the conformance suite, whose costly checks come at one move in
  /// `sampling`.
  Match (*play_one)(const Setup& setup, int sampling, std::uint64_t luck, const std::string& seed);
  /// The text of a position that differs in all that the viewer may not know.
  std::string (*disguised)(const Match& match, Seat viewer, FastRandom& random);
};

/// CMake writes it.
const std::vector<Trials>& all_trials();

inline const Trials& trials_for(std::string_view game) {
  return *std::ranges::find(all_trials(), game,
                            [](const Trials& trials) { return trials.game->id; });
}

}  // namespace retro::testing

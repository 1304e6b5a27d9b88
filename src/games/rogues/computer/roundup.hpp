#pragma once

// The most Rogues that a lone Retro can still catch in this round, by trying every answer.

#include "games/rogues/rules/rogues.hpp"

namespace retro::rogues {

/// Each Calamity is taken to be one that moves nothing.
struct Roundup {
  static double reached(const State& state) { return state.catches_of(0); }
  static double worth(const State& state, const Move& move);
  /// Programs are too many to try here, so this is nothing until one runs.
  static std::optional<Move> best(const State& state);
  static std::vector<std::string> luck_for(const State& state, const Move& move);
  static State after(State state, const Move& move);
};

}  // namespace retro::rogues

#pragma once

// Finds puzzles in self-play: sink so many Rogues with one program.

#include "games/rogues/rules/rogues.hpp"

namespace retro::rogues {

/// What trying every program of a lone Retro shows.
struct Census {
  int programs = 0;
  /// The most catches, how many programs make them, and the shortest of those.
  int most = 0;
  int solutions = 0;
  Program shortest{};
};
Census try_every_program(const State& state);

/// A round as a fresh position for one seat, and how many the computer catches in it.
struct Candidate {
  State state;
  int catches = 0;
};
std::vector<Candidate> rounds_of_a_game(const Options& options, std::uint64_t seed);

}  // namespace retro::rogues

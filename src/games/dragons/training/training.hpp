#pragma once

// What the Dragons computer learns by playing itself.

#include <string>
#include <vector>

#include "games/dragons/computer/weights.hpp"
#include "games/dragons/rules/dragons.hpp"

namespace retro::dragons {

/// Plays games with these weights, fits them to what happened, and returns the error that is left.
float improve(Weights& weights, Movement movement, int games, FastRandom& random);

/// In the solver's moves. The shortest has two.
inline constexpr int longest_puzzle = 4;

struct Puzzle {
  Board board;
  /// The solver's moves, the capture included, with the longest defence between them.
  std::vector<Move> line;
  /// Higher for a solution that is longer, quieter, and hidden among more tries.
  int difficulty = 0;
};

/// The puzzles of one game, in which each of the solver's moves but the capture is the only one
/// that wins in time.
std::vector<Puzzle> mine_puzzles(Movement movement, FastRandom& random);

}  // namespace retro::dragons

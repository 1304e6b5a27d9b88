#pragma once

// Exhaustive search for a forced capture of the spore. It guesses nothing and prunes nothing.

#include <cstdint>
#include <vector>

#include "games/dragons/rules/dragons.hpp"
#include "games/dragons/rules/moves.hpp"

namespace retro::dragons {

/// Lengths are in the winner's own moves, the capture included: three moves are five plies.
class Prover {
 public:
  explicit Prover(const State& state);

  /// Whether this move forces a capture within so many.
  bool wins_with(Move move, int moves) const;
  /// Whether the other seat can force one within so many after it.
  bool loses_after(Move move, int moves) const;
  /// Every move that wins within so many.
  std::vector<Move> winners(int moves) const;
  /// The fewest in which this move wins, up to `most`, or 0.
  int length_of_win(Move move, int most) const;

 private:
  /// A board, and the plies since the last capture.
  struct Node {
    Board board;
    int quiet;
    Node after(Move move) const { return {board.after(move), move.captures ? 0 : quiet + 1}; }
  };

  bool is_drawn(const Node& node) const;
  bool can_win(const Node& node, int moves) const;
  bool must_lose(const Node& node, int moves) const;

  const MoveTable& table_;
  Node root_;
  bool auto_draw_;
  /// Boards that would draw if they came again.
  std::vector<std::uint64_t> seen_twice_;
};

}  // namespace retro::dragons

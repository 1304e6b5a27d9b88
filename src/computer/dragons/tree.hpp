#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "games/dragons/dragons.hpp"
#include "games/dragons/moves.hpp"

namespace retro::dragons {

/// Dragons as AlphaBeta sees it. A hatchling is worth about 100.
class SearchTree {
 public:
  using Node = Board;
  using Move = dragons::Move;
  static constexpr int move_indexes = first_rim_space * first_rim_space;
  static int index_of(Move move) { return move.from * first_rim_space + move.to; }

  explicit SearchTree(const Options& options);

  bool wins_at_once(const Board& board) const {
    return !table_->spore_attackers(board, rival_of(board.to_move())).empty();
  }
  bool is_threatened(const Board& board) const {
    return !table_->spore_attackers(board, board.to_move()).empty();
  }

  /// One repetition counts: if it was worth repeating once, it is worth repeating again.
  template <class Iterator>
  bool is_drawn(const Board& board, Iterator first, Iterator last) const {
    if (auto_draw_ && last - first >= quiet_plies_to_draw) return true;
    // Unless the spore hangs, which nobody would let pass a second time.
    return std::find(first, last, board.hash()) != last && !wins_at_once(board);
  }

  int evaluate(const Board& board) const {
    return standing_of(board, board.to_move()) - standing_of(board, rival_of(board.to_move()));
  }

  template <class Visit>
  void each_move(const Board& board, Visit visit) const {
    table_->each_move(board, visit);
  }
  template <class Visit>
  void each_capture(const Board& board, Visit visit) const {
    table_->each_move(board, board.pieces_of(rival_of(board.to_move())), visit);
  }

  static int capture_rank(const Board& board, Move move) {
    if (!move.captures) return 0;
    return 8 * worth[power_of(board.kind_at(move.to))] - power_of(board.kind_at(move.from));
  }

 private:
  static constexpr std::array<int, kind_count> worth{1000, 100, 150, 170, 185, 200};
  using Distances = std::array<std::array<std::uint8_t, first_rim_space>, first_rim_space>;

  static const std::array<Distances, kind_count>& distances_for(Movement movement);
  int standing_of(const Board& board, Seat seat) const;

  const MoveTable* table_;
  /// By kind, start and end: the moves that the journey takes on an empty board.
  const std::array<Distances, kind_count>* distances_;
  bool auto_draw_;
};

}  // namespace retro::dragons

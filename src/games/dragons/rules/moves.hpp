#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/dragons/rules/board.hpp"

namespace retro::dragons {

/// Every route, folded into sets of spaces once, so that finding moves takes a few masks.
class MoveTable {
 public:
  static const MoveTable& of(Movement movement);

  /// Where a piece could end on an empty board.
  SpaceSet range(Kind kind, Space from) const { return reach_[power_of(kind)][from].range; }

  /// The spaces on which a piece could be in its way.
  SpaceSet gates(Kind kind, Space from) const { return reach_[power_of(kind)][from].gates; }

  /// Where the piece on `from` can end, whoever stands there.
  SpaceSet reach(const Board& board, Space from) const {
    return reach(board.kind_at(from), from, board.occupied());
  }
  SpaceSet reach(Kind kind, Space from, SpaceSet occupied) const {
    const Reach& reach = reach_[power_of(kind)][from];
    if (!reach.gates.meets(occupied)) return reach.range;
    SpaceSet open;
    for (const Passage& passage : reach.passages) {
      if (!passage.gates.meets(occupied)) open |= passage.ends;
    }
    return open;
  }

  /// Where the piece on `from` may move.
  SpaceSet targets(const Board& board, Space from) const {
    return reach(board, from) - board.pieces_of(board.owner_at(from));
  }

  /// The pieces of `seat` that can end on `space`.
  SpaceSet attackers(const Board& board, Seat seat, Space space) const {
    SpaceSet found;
    for (const Space from : board.pieces_of(seat)) {
      if (range(board.kind_at(from), from).contains(space) && reach(board, from).contains(space)) {
        found |= SpaceSet::of(from);
      }
    }
    return found;
  }

  SpaceSet spore_attackers(const Board& board, Seat defender) const {
    return attackers(board, rival_of(defender), board.spore_of(defender));
  }

  /// Calls `visit` with each move of the seat to move that ends among `ends`.
  template <class Visit>
  void each_move(const Board& board, SpaceSet ends, Visit visit) const {
    const SpaceSet rivals = board.pieces_of(rival_of(board.to_move()));
    for (const Space from : board.pieces_of(board.to_move())) {
      if (!range(board.kind_at(from), from).meets(ends)) continue;
      for (const Space to : targets(board, from) & ends) visit(Move{from, to, rivals.contains(to)});
    }
  }

  template <class Visit>
  void each_move(const Board& board, Visit visit) const {
    each_move(board, all_spaces_, visit);
  }

  int count_moves(const Board& board) const {
    int count = 0;
    for (const Space from : board.pieces_of(board.to_move())) count += targets(board, from).size();
    return count;
  }

 private:
  /// The routes that need the same spaces empty.
  struct Passage {
    SpaceSet gates;
    SpaceSet ends;
  };
  struct Reach {
    SpaceSet range;
    SpaceSet gates;
    std::vector<Passage> passages;
  };

  explicit MoveTable(Movement movement);
  static void simplify(Reach& reach);

  std::array<std::array<Reach, first_rim_space>, kind_count> reach_;
  SpaceSet all_spaces_;
};

/// The number of move sequences of exactly `depth` plies. Automatic draws are ignored.
std::uint64_t perft(Movement movement, const Board& board, int depth);

}  // namespace retro::dragons

#include "games/dragons/moves.hpp"

#include <algorithm>

#include "games/dragons/routes.hpp"

namespace retro::dragons {
namespace {

std::uint64_t count_leaves(const MoveTable& table, const Board& board, int depth) {
  if (board.spore_of(0) == no_space || board.spore_of(1) == no_space) return 0;
  if (depth == 1) return table.count_moves(board);
  std::uint64_t leaves = 0;
  table.each_move(board,
                  [&](Move move) { leaves += count_leaves(table, board.after(move), depth - 1); });
  return leaves;
}

}  // namespace

const MoveTable& MoveTable::of(Movement movement) {
  if (movement == Movement::all_out) {
    static const MoveTable all_out{Movement::all_out};
    return all_out;
  }
  static const MoveTable gentleman{Movement::gentleman};
  return gentleman;
}

MoveTable::MoveTable(Movement movement) {
  for (Space from = centre; from < first_rim_space; ++from) {
    all_spaces_ |= SpaceSet::of(from);
    for (int power = 0; power < kind_count; ++power) {
      Reach& reach = reach_[power][from];
      for (const Route& route : routes_from(movement, static_cast<Kind>(power), from)) {
        const SpaceSet gates = gates_of(movement, route);
        const SpaceSet end = SpaceSet::of(destination_of(route));
        reach.range |= end;
        reach.gates |= gates;
        const auto alike = std::ranges::find(reach.passages, gates, &Passage::gates);
        if (alike == reach.passages.end()) {
          reach.passages.push_back({gates, end});
        } else {
          alike->ends |= end;
        }
      }
    }
  }
}

std::uint64_t perft(Movement movement, const Board& board, int depth) {
  return depth == 0 ? 1 : count_leaves(MoveTable::of(movement), board, depth);
}

}  // namespace retro::dragons

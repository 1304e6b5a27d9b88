#include "games/dragons/rules/moves.hpp"

#include <algorithm>

#include "games/dragons/rules/routes.hpp"

namespace retro::dragons {
namespace {

/// The replies to every move. A quiet move changes them only for the pieces whose way it enters or
/// leaves, so the others' are counted once.
std::uint64_t count_replies(const MoveTable& table, const Board& board) {
  const Seat rival = rival_of(board.to_move());
  const SpaceSet own = board.pieces_of(board.to_move());
  const SpaceSet rivals = board.pieces_of(rival);
  std::uint64_t leaves = 0;
  for (const Space from : own) {
    const SpaceSet targets = table.targets(board, from);
    for (const Space to : (targets & rivals) - SpaceSet::of(board.spore_of(rival))) {
      leaves += table.count_moves(board.after({from, to, true}));
    }
    const SpaceSet quiet = targets - rivals;
    const SpaceSet left = board.occupied() - SpaceSet::of(from);
    for (const Space replier : rivals) {
      const Kind kind = board.kind_at(replier);
      const SpaceSet in_the_way = quiet & table.gates(kind, replier);
      leaves += static_cast<std::uint64_t>((quiet - in_the_way).size()) *
                (table.reach(kind, replier, left) - rivals).size();
      for (const Space to : in_the_way)
        leaves += (table.reach(kind, replier, left | SpaceSet::of(to)) - rivals).size();
    }
  }
  return leaves;
}

std::uint64_t count_leaves(const MoveTable& table, const Board& board, int depth) {
  if (board.spore_of(0) == no_space || board.spore_of(1) == no_space) return 0;
  if (depth == 1) return table.count_moves(board);
  if (depth == 2) return count_replies(table, board);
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

        const auto alike = std::ranges::find(reach.passages, gates, &Passage::gates);
        if (alike == reach.passages.end()) {
          reach.passages.push_back({gates, end});
        } else {
          alike->ends |= end;
        }
      }
      simplify(reach);
    }
  }
}

/// A route is of no use if another to the same end needs only some of its spaces empty.
void MoveTable::simplify(Reach& reach) {
  for (Passage& passage : reach.passages) {
    for (const Passage& other : reach.passages) {
      if (&other != &passage && (other.gates - passage.gates).empty()) passage.ends -= other.ends;
    }
  }
  std::erase_if(reach.passages, [](const Passage& passage) { return passage.ends.empty(); });
  for (const Passage& passage : reach.passages) reach.gates |= passage.gates;
}

std::uint64_t perft(Movement movement, const Board& board, int depth) {
  return depth == 0 ? 1 : count_leaves(MoveTable::of(movement), board, depth);
}

}  // namespace retro::dragons

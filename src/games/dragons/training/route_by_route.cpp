#include "games/dragons/training/route_by_route.hpp"

#include "games/dragons/rules/routes.hpp"

namespace retro::dragons {

RouteByRoute::RouteByRoute(Movement movement) {
  for (int power = 0; power < kind_count; ++power) {
    for (Space from = centre; from < first_rim_space; ++from) {
      for (const Route& route : routes_from(movement, static_cast<Kind>(power), from)) {
        ways_[power][from].push_back(
            {gates_of(movement, route), SpaceSet::of(destination_of(route))});
      }
    }
  }
}

std::uint64_t RouteByRoute::perft(const Board& board, int depth) const {
  if (board.spore_of(0) == no_space || board.spore_of(1) == no_space) return 0;
  const SpaceSet occupied = board.occupied();
  const SpaceSet own = board.pieces_of(board.to_move());
  std::uint64_t leaves = 0;
  for (const Space from : own) {
    SpaceSet targets;
    for (const Way& way : ways_[power_of(board.kind_at(from))][from]) {
      if (!way.gates.meets(occupied)) targets |= way.end;
    }
    targets -= own;
    if (depth == 1) {
      leaves += targets.size();
      continue;
    }
    for (const Space to : targets)
      leaves += perft(board.after({from, to, occupied.contains(to)}), depth - 1);
  }
  return leaves;
}

}  // namespace retro::dragons

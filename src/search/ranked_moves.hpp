#pragma once

#include <algorithm>
#include <vector>

namespace retro {

/// A move, and how soon a search should try it.
template <class Move>
struct RankedMove {
  Move move;
  int rank;
};

/// Sorts lazily, since most lists are left after a move or two.
template <class Move>
Move next_best(std::vector<RankedMove<Move>>& moves, std::size_t index) {
  const auto first = moves.begin() + static_cast<std::ptrdiff_t>(index);
  std::iter_swap(first, std::ranges::max_element(first, moves.end(), {}, &RankedMove<Move>::rank));
  return first->move;
}

}  // namespace retro

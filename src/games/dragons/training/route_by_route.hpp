#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/dragons/rules/board.hpp"

namespace retro::dragons {

/// The obvious way to find moves, which tests each precomputed route in turn. It is the yardstick
/// for MoveTable's speed, and a second opinion on its counts.
class RouteByRoute {
 public:
  explicit RouteByRoute(Movement movement);

  /// The depth must be at least 1.
  std::uint64_t perft(const Board& board, int depth) const;

 private:
  struct Way {
    SpaceSet gates;
    SpaceSet end;
  };
  std::vector<std::array<std::vector<Way>, first_rim_space>> ways_{kind_count};
};

}  // namespace retro::dragons

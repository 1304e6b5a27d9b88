#pragma once

#include <array>
#include <cstdint>

#include "games/dragons/rules/moves.hpp"

namespace retro::dragons {

/// How far apart spaces are for each kind of piece, on an empty board.
class Distances {
 public:
  static constexpr int far = 7;
  static const Distances& of(Movement movement);

  /// The moves that the journey takes, or `far` if it takes that many or more.
  int between(Kind kind, Space from, Space to) const { return moves_[power_of(kind)][from][to]; }
  /// The spaces from which it takes one.
  SpaceSet sources(Kind kind, Space to) const { return sources_[power_of(kind)][to]; }

  explicit Distances(const MoveTable& table);

 private:
  template <class Value>
  using BySpace = std::array<Value, first_rim_space>;

  std::array<BySpace<BySpace<std::uint8_t>>, kind_count> moves_{};
  std::array<BySpace<SpaceSet>, kind_count> sources_{};
};

}  // namespace retro::dragons

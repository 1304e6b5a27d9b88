#pragma once

#include <bit>

#include "core/index_set.hpp"

namespace retro::dragons {

/// Spaces are numbered like a binary heap: the centre is 1, and the two spaces outside `s` are
/// `2s` and `2s + 1`. The board ends at 127; routes also pass along the rim, 128 to 255.
using Space = int;
inline constexpr Space no_space = 0;
inline constexpr Space centre = 1;
inline constexpr Space first_rim_space = 128;
inline constexpr int outer_circle = 7;
inline constexpr int rim_circle = 8;

constexpr int circle_size(int circle) { return 1 << (circle - 1); }
constexpr Space space_at(int circle, int index) { return circle_size(circle) + index; }
constexpr int circle_of(Space space) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(space)));
}
constexpr int index_of(Space space) { return space - circle_size(circle_of(space)); }
constexpr bool is_rim(Space space) { return space >= first_rim_space; }
/// Positive steps go anticlockwise.
constexpr Space around(Space space, int steps) {
  const int size = circle_size(circle_of(space));
  return size + ((space + steps) & (size - 1));
}

/// It gives up its spaces from the centre outwards.
using SpaceSet = IndexSet;

}  // namespace retro::dragons

#pragma once

#include <bit>
#include <cstdint>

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

class SpaceSet {
 public:
  constexpr SpaceSet() = default;
  static constexpr SpaceSet of(Space space) {
    const std::uint64_t bit = std::uint64_t{1} << (space & 63);
    return space < 64 ? SpaceSet{bit, 0} : SpaceSet{0, bit};
  }

  constexpr bool empty() const { return (inner_ | outer_) == 0; }
  constexpr bool contains(Space space) const {
    return (((space < 64 ? inner_ : outer_) >> (space & 63)) & 1) != 0;
  }
  constexpr bool meets(SpaceSet other) const { return !(*this & other).empty(); }
  constexpr int size() const { return std::popcount(inner_) + std::popcount(outer_); }

  constexpr SpaceSet operator&(SpaceSet other) const {
    return {inner_ & other.inner_, outer_ & other.outer_};
  }
  constexpr SpaceSet operator|(SpaceSet other) const {
    return {inner_ | other.inner_, outer_ | other.outer_};
  }
  constexpr SpaceSet operator-(SpaceSet other) const {
    return {inner_ & ~other.inner_, outer_ & ~other.outer_};
  }
  constexpr SpaceSet& operator|=(SpaceSet other) { return *this = *this | other; }
  constexpr SpaceSet& operator-=(SpaceSet other) { return *this = *this - other; }
  bool operator==(const SpaceSet&) const = default;

  // A set is its own iterator: it gives up its spaces from the centre outwards.
  constexpr SpaceSet begin() const { return *this; }
  static constexpr SpaceSet end() { return {}; }
  constexpr Space operator*() const {
    return inner_ != 0 ? std::countr_zero(inner_) : 64 + std::countr_zero(outer_);
  }
  constexpr void operator++() {
    if (inner_ != 0) {
      inner_ &= inner_ - 1;
    } else {
      outer_ &= outer_ - 1;
    }
  }

 private:
  constexpr SpaceSet(std::uint64_t inner, std::uint64_t outer) : inner_(inner), outer_(outer) {}

  std::uint64_t inner_ = 0;  // Circles 1 to 6.
  std::uint64_t outer_ = 0;  // Circle 7.
};

}  // namespace retro::dragons

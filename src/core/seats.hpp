#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace retro {

/// Seats count from 0. Where a seat only looks, `spectator` may stand for it.
using Seat = int;
inline constexpr Seat spectator = -1;
inline constexpr int most_seats = 4;

/// In a game for two.
constexpr Seat rival_of(Seat seat) { return 1 - seat; }

class SeatSet {
 public:
  static constexpr SeatSet of(Seat seat) { return SeatSet{}.with(seat); }
  static constexpr SeatSet all(int seats) {
    SeatSet set;
    for (Seat seat = 0; seat < seats; ++seat) set = set.with(seat);
    return set;
  }
  /// Every seat and the spectators: the audience of a public event.
  static constexpr SeatSet everyone() { return all(most_seats).with(spectator); }

  constexpr SeatSet() = default;
  constexpr SeatSet with(Seat seat) const { return SeatSet{bits_ | bit(seat)}; }
  constexpr SeatSet without(Seat seat) const { return SeatSet{bits_ & ~bit(seat)}; }
  constexpr bool contains(Seat seat) const { return (bits_ & bit(seat)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr Seat first() const { return std::countr_zero(bits_) - 1; }

  std::vector<Seat> seats() const {
    std::vector<Seat> list;
    for (Seat seat = 0; seat < most_seats; ++seat) {
      if (contains(seat)) list.push_back(seat);
    }
    return list;
  }

  bool operator==(const SeatSet&) const = default;

 private:
  explicit constexpr SeatSet(std::uint32_t bits) : bits_(bits) {}
  static constexpr std::uint32_t bit(Seat seat) {
    return seat >= spectator && seat < most_seats ? 1U << (seat + 1) : 0U;
  }

  std::uint32_t bits_ = 0;
};

}  // namespace retro

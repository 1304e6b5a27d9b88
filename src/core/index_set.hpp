#pragma once

#include <bit>
#include <cstdint>

namespace retro {

/// A set of the numbers 0 to 127, such as a board's spaces.
class IndexSet {
 public:
  static constexpr int capacity = 128;

  constexpr IndexSet() = default;
  static constexpr IndexSet of(int index) {
    const std::uint64_t bit = std::uint64_t{1} << (index & 63);
    return index < 64 ? IndexSet{bit, 0} : IndexSet{0, bit};
  }

  constexpr bool empty() const { return (low_ | high_) == 0; }
  constexpr bool contains(int index) const {
    return (((index < 64 ? low_ : high_) >> (index & 63)) & 1) != 0;
  }
  constexpr bool meets(IndexSet other) const { return !(*this & other).empty(); }
  constexpr int size() const { return std::popcount(low_) + std::popcount(high_); }

  constexpr IndexSet operator&(IndexSet other) const {
    return {low_ & other.low_, high_ & other.high_};
  }
  constexpr IndexSet operator|(IndexSet other) const {
    return {low_ | other.low_, high_ | other.high_};
  }
  constexpr IndexSet operator-(IndexSet other) const {
    return {low_ & ~other.low_, high_ & ~other.high_};
  }
  /// Adds 0 to 127 to every member, and drops those that no longer fit.
  constexpr IndexSet operator<<(int by) const {
    if (by >= 64) return {0, low_ << (by - 64)};
    return {low_ << by, (high_ << by) | (low_ >> 1 >> (63 - by))};
  }
  /// Takes 0 to 63 from every member, and drops those that no longer fit.
  constexpr IndexSet operator>>(int by) const {
    return {(low_ >> by) | (high_ << 1 << (63 - by)), high_ >> by};
  }
  constexpr IndexSet& operator|=(IndexSet other) { return *this = *this | other; }
  constexpr IndexSet& operator-=(IndexSet other) { return *this = *this - other; }
  bool operator==(const IndexSet&) const = default;

  // A set is its own iterator: it gives up its members from the lowest.
  constexpr IndexSet begin() const { return *this; }
  static constexpr IndexSet end() { return {}; }
  constexpr int operator*() const {
    return low_ != 0 ? std::countr_zero(low_) : 64 + std::countr_zero(high_);
  }
  constexpr void operator++() {
    if (low_ != 0) {
      low_ &= low_ - 1;
    } else {
      high_ &= high_ - 1;
    }
  }

 private:
  constexpr IndexSet(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

}  // namespace retro

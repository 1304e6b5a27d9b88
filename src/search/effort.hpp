#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>

#include "core/level.hpp"
#include "core/seats.hpp"

namespace retro {

/// How hard to think about one decision.
struct Effort {
  Level level = Level::random;
  /// With the view, it settles every choice that the computer makes at random.
  std::uint64_t seed = 0;
  /// Whether time has run out. Empty when only work is counted, and then results repeat.
  std::function<bool()> is_late{};
  /// Think until `is_late`, past the level's own budget of work.
  bool uses_all_time = false;
  /// Scales the level's budget of work.
  int percent = 100;
  /// The seats that computers of the same level play, and so will keep to a common plan.
  SeatSet partners{};
};

/// Counts a search's work against its limits.
class Budget {
 public:
  Budget(const Effort& effort, std::uint64_t work)
      : is_late_(effort.is_late),
        limit_(effort.uses_all_time ? std::numeric_limits<std::uint64_t>::max()
                                    : work * effort.percent / 100) {}

  void spend(int work = 1) {
    // Reading a clock costs more than a unit of work does.
    constexpr std::uint64_t work_between_looks = 512;
    spent_ += work;
    if (spent_ < next_look_) return;
    next_look_ = std::min(spent_ + work_between_looks, limit_);
    is_gone_ = is_gone_ || spent_ >= limit_ || (is_late_ && is_late_());
  }
  bool is_gone() const { return is_gone_; }
  std::uint64_t spent() const { return spent_; }

 private:
  std::function<bool()> is_late_;
  std::uint64_t limit_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_look_ = 0;
  bool is_gone_ = false;
};

}  // namespace retro

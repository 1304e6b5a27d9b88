#pragma once

// The `timer` option: a minute for each round of drafts, and what the last round left over.

#include "match/clocks.hpp"
#include "match/rules.hpp"

namespace retro {

class RoundTimer {
 public:
  /// Computers are not timed, so a match without humans has no timer.
  RoundTimer(const Setup& setup, SeatSet humans);

  bool is_on() const { return !timed_.empty(); }
  bool times(Seat seat) const { return timed_.contains(seat); }
  Clocks at_start(const Position& position) const;
  /// Winds the clocks up if a move from `before` to `after` begins a round.
  void follow(const Position& before, const Position& after, Clocks& clocks) const;

 private:
  int seats_;
  SeatSet timed_;
};

}  // namespace retro

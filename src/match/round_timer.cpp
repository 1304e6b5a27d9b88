#include "match/round_timer.hpp"

#include <algorithm>

namespace retro {
namespace {

constexpr Milliseconds round_time = 60'000;

}  // namespace

RoundTimer::RoundTimer(const Setup& setup, SeatSet humans)
    : seats_(setup.seats()), timed_(setup.option("timer") == "on" ? humans : SeatSet{}) {}

Clocks RoundTimer::at_start(const Position& position) const {
  Clocks clocks(seats_, position.blank_draft() ? round_time : 0);
  return clocks;
}

void RoundTimer::follow(const Position& before, const Position& after, Clocks& clocks) const {
  const bool is_same_round = before.blank_draft() && before.actors().size() > 1;
  if (!is_on() || !after.blank_draft() || is_same_round) return;
  Milliseconds least = clocks[timed_.first()];
  for (const Seat seat : timed_.seats()) least = std::min(least, clocks[seat]);
  clocks.assign(seats_, round_time + least);
}

}  // namespace retro

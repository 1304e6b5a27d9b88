#pragma once

#include <optional>

#include "match/match.hpp"

namespace retro {

/// What it takes for a seat to have its last move back.
struct Takeback {
  /// The step of that move, or of the first that its press made. It goes, with all that followed
  /// it.
  std::size_t step = 0;
  /// The humans who must agree. Computers always do.
  SeatSet consent;
};

/// Nothing if the seat has no move to take back, the options forbid it, or the match was ended by
/// a player or a clock.
std::optional<Takeback> takeback_for(const Match& match, Seat seat);

}  // namespace retro

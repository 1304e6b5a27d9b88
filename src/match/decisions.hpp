#pragma once

#include <vector>

#include "match/match.hpp"

namespace retro {

/// A move that a seat made, and what it was made in.
struct Decision {
  /// How many had been made before it.
  int moves = 0;
  std::string move;
  PositionPtr position;
  /// The same, with what the others were writing in the open, which a record does not keep.
  PositionPtr with_drafts;
};

std::vector<Decision> decisions_of(const Match& match, Seat seat);

}  // namespace retro

#pragma once

// From a record to a match, and back.

#include "match/match.hpp"

namespace retro {

struct Replayed {
  Match match;
  /// The record is from earlier rules and no longer replays, so the match goes on from the
  /// position that it had reached.
  bool is_resumed = false;
};

/// A fault is a Problem that names its line.
Replayed replay(const Record& record, const Rules& rules);

Record record_of(const Match& match);

}  // namespace retro

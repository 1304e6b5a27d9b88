#pragma once

// A match taken apart for analysis, in which nothing is secret and luck can be chosen.

#include <cstdint>
#include <string>
#include <vector>

#include "match/match.hpp"

namespace retro {

/// What the match began from, with people in every seat and no clock. It has
/// no entries, not even the luck of the set-up.
Record bare_record(const Match& match, const std::string& seed);

/// The set-up, and then each step that is a move.
std::vector<const Step*> plies_of(const Match& match);

/// One result of chance, and all that could have come in its place.
struct Draw {
  std::string result;
  std::vector<std::string> possible;
};

/// The luck of the last move, or of the set-up, as it would be with the `wanted` results. The seed
/// decides those that are missing, or that can no longer come.
std::vector<Draw> redraw(const Match& match, const std::vector<std::string>& wanted,
                         std::uint64_t seed);

}  // namespace retro

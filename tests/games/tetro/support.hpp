#pragma once

#include "games/tetro/rules/tetro.hpp"
#include "support/testing.hpp"

namespace retro::testing {

/// A match from the lines that follow `retro 1` and `game tetro`.
Match tetro_match(const std::string& lines);

/// The `board=` field for pieces written as moves, with commas between them. They need no support.
std::string board_with(const std::string& pieces);

/// One seat without objectives. `round` and `seat` are the two parts of its position.
Match solo_at(const std::string& round, const std::string& seat,
              const std::string& side = "standard");

/// A seat's legal moves.
std::vector<std::string> moves_of(const Match& match, Seat seat = 0);

/// The state that a match has reached.
tetro::State state_of(const Match& match);

}  // namespace retro::testing

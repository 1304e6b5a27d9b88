#pragma once

#include <string>
#include <string_view>

#include "games/dragons/rules/routes.hpp"

namespace retro::dragons {

/// `circle.index`
std::string space_text(Space space);
Space parse_space(std::string_view text);

/// `4.0-3.1`, or `4.0x3.1` for a capture.
std::string move_text(Move move);
Move parse_move(std::string_view text);

/// `0 S7.0 E2.1 s7.32 h6.16`
std::string board_text(const Board& board);
Board parse_board(std::string_view text);

const Board& starting_board();

}  // namespace retro::dragons

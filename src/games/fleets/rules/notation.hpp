#pragma once

// The parts of moves and positions as text. Reading throws a Problem on bad input.

#include <string>
#include <string_view>
#include <vector>

#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {

inline constexpr int most_number = 999;

/// `A1` is seat 0's Homeworld, and `B2` seat 1's second asset. `A1.2` is the second upgrade on A1.
std::string place_text(Place place, int upgrade = none);
inline std::string ship_text(int id) { return "s" + std::to_string(id); }
Place parse_place(std::string_view text);
/// A ship's `s3`, or a project's `p1`.
int parse_numbered(char letter, std::string_view text);

std::vector<std::string> card_ids(const Content& content, const std::vector<CardId>& cards);

std::string move_text(const Content& content, const Move& move);
Move parse_move(const Content& content, std::string_view text);

/// A position without its secrets. Face-down cards are written as their kinds.
std::string field_text(const Field& field);
Field parse_field(const Options& options, std::string_view text);

}  // namespace retro::fleets

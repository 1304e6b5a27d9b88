#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/rogues/rules/rogues.hpp"

namespace retro::rogues {

/// By quarter turns from straight ahead.
inline constexpr std::array<std::string_view, 4> shove_ids{"forward", "right", "", "left"};
inline constexpr std::array<std::string_view, 4> facing_ids{"n", "e", "s", "w"};

std::vector<std::string> ids_in(const Program& program);
Program parse_program(const std::vector<std::string_view>& ids);

/// Such as `servobot2`, `bossbot`, `crate1` or `retro0`.
std::string piece_id(const Content& content, PieceId piece);

}  // namespace retro::rogues

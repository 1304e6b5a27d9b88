#pragma once

#include <cstdint>
#include <string_view>

namespace retro {

/// How well a computer plays.
enum class Level : std::uint8_t { random, easy, medium, hard, expert };

Level parse_level(std::string_view text);
std::string_view name_of(Level level);

}  // namespace retro

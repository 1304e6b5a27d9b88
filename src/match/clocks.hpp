#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/setup.hpp"

namespace retro {

using Milliseconds = std::int64_t;
/// The time that each seat has left. It is empty in an untimed match.
using Clocks = std::vector<Milliseconds>;

struct TimeControl {
  Milliseconds initial = 0;
  Milliseconds increment = 0;
};

/// Reads the `clock` option: `off`, or `MINUTES+SECONDS`.
std::optional<TimeControl> time_control_of(const Setup& setup);

std::string clocks_text(const Clocks& clocks);
Clocks parse_clocks(std::string_view text, int seats);

}  // namespace retro

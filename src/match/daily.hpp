#pragma once

// The option `daily DATE`, which gives everyone the same solo deal.

#include <optional>
#include <string>

#include "core/setup.hpp"

namespace retro {

/// The seed that replaces the record's own, if this is a daily puzzle. A date that does not exist,
/// or anything else that would make the puzzle differ from other people's, is a Problem.
std::optional<std::string> daily_seed_of(const Setup& setup);

}  // namespace retro

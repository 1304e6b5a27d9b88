#pragma once

#include "app/cli/arguments.hpp"

namespace retro::fleets {

/// Mines puzzles from self-play, and prints puzzles.json.
void print_strikes(const cli::Arguments& arguments);

}  // namespace retro::fleets

#pragma once

#include "app/cli/extras.hpp"
#include "app/cli/io.hpp"

namespace retro::dragons {

void print_depth(const cli::Arguments& arguments);
void print_puzzles(const cli::Arguments& arguments);

}  // namespace retro::dragons

#pragma once

#include "match/match.hpp"

namespace retro::testing {

/// A random match under random options, which its number settles. A broken promise is thrown.
Match soak_match(std::string_view game, int number);

}  // namespace retro::testing

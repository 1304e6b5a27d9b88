#pragma once

#include "match/rules.hpp"

namespace retro {

/// Refuses a host's snapshot that the rules could not have made, since a table trusts its scene.
void check_snapshot(const Rules& rules, const Setup& setup, const Json& snapshot);

}  // namespace retro

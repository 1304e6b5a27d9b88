#pragma once

// What the rules say of every move from the set-up on. Each throws a logic_error.

#include "games/dragons/dragons.hpp"
#include "games/fleets/fleets.hpp"
#include "games/rogues/rogues.hpp"
#include "games/tetro/tetro.hpp"

namespace retro {

namespace dragons {
void check_invariants(const State& before, const State& after);
}
namespace fleets {
void check_invariants(const State& before, const State& after);
}
namespace rogues {
void check_invariants(const State& before, const State& after);
/// No two pieces share a square, and none stands over a pit.
bool has_own_squares(const State& state);
}  // namespace rogues
namespace tetro {
void check_invariants(const State& before, const State& after);
}

}  // namespace retro

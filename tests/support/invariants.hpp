#pragma once

// What the rules say of every move from the set-up on. `check_invariants` throws a logic_error.
// `is_sound_submission` says whether the rules allow a move that is too free to be listed.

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
bool is_sound_submission(const State& state, Seat seat, const Move& move);
}  // namespace fleets
namespace rogues {
void check_invariants(const State& before, const State& after);
bool is_sound_submission(const State& state, Seat seat, const Move& move);
/// No two pieces share a square, and none stands over a pit.
bool has_own_squares(const State& state);
}  // namespace rogues
namespace tetro {
void check_invariants(const State& before, const State& after);
}

}  // namespace retro

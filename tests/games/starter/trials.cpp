#include "games/starter/rules/starter.hpp"
#include "support/conformance.hpp"

namespace retro::starter_game {

/// Changes all that the viewer may not know.
State disguise(State state, Seat viewer, FastRandom& random) {
  for (const Seat seat : SeatSet::all(2).without(viewer).seats()) {
    if (!outcome(state)) state.dice[seat].secret = random.roll(6);
  }
  return state;
}

}  // namespace retro::starter_game

namespace retro::testing {
Trials starter_trials() { return trials_of<starter_game::StarterGame>(); }
}  // namespace retro::testing

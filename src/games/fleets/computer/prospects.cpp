#include "games/fleets/computer/prospects.hpp"

#include "games/fleets/computer/weights.hpp"

namespace retro::fleets {

float prospects_of(const State& state, Seat seat) {
  const Field& field = state.field;
  float for_mover = field.world({rival_of(field.mover), 0}).is_destroyed ? 1 : 0.5F;
  if (field.phase != Phase::over) {
    const Network& network = built_in_weights().network;
    for_mover = network.chance_for(network.hidden_for(features_of(state)));
  }
  return seat == field.mover ? for_mover : 1 - for_mover;
}

}  // namespace retro::fleets

#include "core/json.hpp"
#include "games/rogues/rules/rogues.hpp"

namespace retro::rogues {

View view_of(const State& state, Seat viewer) { return {viewer, state}; }

State imagine(const View& view, FastRandom& /*random*/) { return view.state; }

Json view_json(const View& view) {
  const State& state = view.state;
  return {{"viewer", view.viewer},
          {"round", state.round},
          {"actors", actors(state)},
          {"roguesLeft", state.rogues_left()},
          {"catastrophes", state.catastrophes},
          {"position", position_text(state)}};
}

View parse_view(const Options& options, const Json& json) {
  return {int_at(json, "viewer"), parse_position(options, text_at(json, "position"))};
}

}  // namespace retro::rogues

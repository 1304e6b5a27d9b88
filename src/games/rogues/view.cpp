#include "core/json.hpp"
#include "games/rogues/rogues.hpp"

namespace retro::rogues {

View view_of(const State& state, Seat viewer) { return {viewer, state}; }

State imagine(const View& view, FastRandom& /*random*/) { return view.state; }

Json view_json(const View& view) {
  const State& state = view.state;
  return Object{}
      .set("viewer", view.viewer)
      .set("round", state.round)
      .set("actors", actors(state))
      .set("roguesLeft", state.rogues_left())
      .set("catastrophes", state.catastrophes)
      .set("position", position_text(state))
      .done();
}

View parse_view(const Options& options, const Json& json) {
  return {int_at(json, "viewer"), parse_position(options, text_at(json, "position"))};
}

}  // namespace retro::rogues

#include "ui/scene.hpp"

#include "core/json.hpp"

namespace retro::ui {

Scene read_scene(const Json& json) {
  Scene scene;
  scene.viewer = int_at(json, "viewer");
  scene.moves = int_at(json, "moves");
  scene.is_present = flag_at(json, "isPresent");
  scene.actors = seats_at(json, "actors");
  for (const Json& time : field(json, "clocks")) scene.clocks.push_back(time.get<Milliseconds>());
  scene.running = seats_at(json, "running");
  scene.time = number_at(json, "time");
  if (has(json, "outcome")) scene.outcome = read_outcome(field(json, "outcome"));
  for (const Json& move : field(json, "legal")) scene.legal.push_back(text_at(move, "move"));
  scene.actions = texts_at(json, "actions");
  if (has(json, "hint")) scene.hint = texts_at(json, "hint");
  scene.near_seat = int_at(json, "nearSeat");
  scene.is_shared = flag_at(json, "isShared");
  scene.is_fresh = flag_at(json, "isFresh");
  return scene;
}

}  // namespace retro::ui

// The computers' module, which runs in a Worker and is sent one seat's view at a time.

#include <emscripten/emscripten.h>

#include "app/computers.hpp"
#include "app/exchange.hpp"

namespace retro {
namespace {

Json answer(const Json& question) {
  const Json& setup_json = field(question, "setup");
  const Computer& computer = computer_for(text_at(setup_json, "game"));
  const Setup setup = read_setup(computer.info(), setup_json);
  const Effort effort{
      .level = parse_level(text_at(question, "level")),
      .seed = hash_of(text_at(question, "seed")),
      .is_late = late_after(int_at(question, "ms")),
  };
  const Json& view = field(question, "view");
  const Seat seat = int_at(question, "seat");
  if (text_at(question, "about") == "draw") return computer.accepts_draw(setup, view, seat, effort);
  return computer.choose(setup, view, seat, effort);
}

}  // namespace
}  // namespace retro

extern "C" EMSCRIPTEN_KEEPALIVE const char* retro_call(const char* question) {
  return retro::exchange(question, retro::answer);
}

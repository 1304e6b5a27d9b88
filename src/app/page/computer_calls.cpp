// What the Worker's own instance of the module is asked. It is sent one seat's view at a time.

#include "app/computers.hpp"
#include "app/page/calls.hpp"
#include "core/pack.hpp"

namespace retro {

std::optional<Json> answer_computer_call(std::string_view call, const Json& question) {
  if (call != "think") return std::nullopt;
  const Json& setup_json = field(question, "setup");
  const Computer& computer = computer_for(text_at(setup_json, "game"));
  if (has(question, "pack")) share_of(parse_pack(text_at(question, "pack")), computer.info().id);
  const Setup setup = read_setup(computer.info(), setup_json);
  const Effort effort{
      .level = parse_level(text_at(question, "level")),
      .seed = hash_of(text_at(question, "seed")),
      .is_late = late_after(int_at(question, "ms")),
      .percent = int_at(question, "percent"),
      .partners = seats_at(question, "partners"),
  };
  const Json& view = field(question, "view");
  const Seat seat = int_at(question, "seat");
  const std::string about = text_at(question, "about");
  const Coach& coach = coach_for(computer.info().id);
  if (about == "hint") return coach.hint(setup, view, seat, effort);
  if (about == "review")
    return coach.review(setup, view, seat, text_at(question, "played"), effort);
  if (about == "draw") return Json(computer.accepts_draw(setup, view, seat, effort));
  return Json(computer.choose(setup, view, seat, effort));
}

}  // namespace retro

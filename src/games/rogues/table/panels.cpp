#include "games/rogues/table/panels.hpp"

#include "games/rogues/rules/words.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::rogues_table {
namespace {

void draw_program(const Stage& stage, Rect box, const State& state, Seat seat, int running) {
  const Program& program = state.crews[seat].program;
  const int slots = std::max({state.slots_of(seat), usual_slots, program.size()});
  box.w = std::min(box.w, real(slots) * (box.h + 1));
  for (int slot = 0; slot < slots; ++slot) {
    const Rect place = box.column(slot, slots, box.h > 20 ? 3 : 1);
    if (slot >= program.size()) {
      canvas().AddRectFilled(place.min(), place.max(), faded(soot, 0.7F), 2);
    } else {
      draw_token(stage, place, program[slot], running == none || slot == running ? 1 : 0.4F);
    }
  }
}

/// The Rogues that the seat moves, its catches and its upgrades.
void draw_holdings(const Stage& stage, Rect box, const State& state, Seat seat) {
  const Crew& crew = state.crews[seat];
  const float size = std::min({box.h, box.w / 5, 24.0F});
  const bool has_words = box.w > 150;
  if (crew.card != none) {
    draw_rogue(state.content(), crew.card, {box.cut_left(size, 3).middle(), size * 0.46F});
    if (has_words) {
      draw_text_line(stage.say(rogue_name(state, crew.card)), box.cut_left(58), 13,
                     colour_of_rogue(state.content(), crew.card));
    }
  }
  for (int card = most_upgrade_kinds - 1; card >= 0; --card) {
    if (crew.upgrades[card])
      draw_upgrade(state, card, box.cut_right(size * 0.9F, 1).middle(), size * 0.44F);
  }
  if (state.round == 0) return;
  const Colour colour = state.catches_of(seat) > 0 ? theme::go : faded(chalk, 0.7F);
  if (box.w > 26) draw_sign(Sign::tick, box.cut_left(10, 1).middle(), 4, colour);
  draw_text(std::to_string(state.catches_of(seat)), {box.x, box.middle().y}, 14, colour,
            align_left);
}

}  // namespace

void draw_status(const Stage& stage, Rect box, const State& state) {
  draw_panel(box, iron, state.catastrophes == catastrophes_to_lose - 1 ? theme::danger : steel);
  stage.explain(box, Phrase{"rogues.what.status"},
                {Phrase{"rogues.what.status.about"}, deck_summary(state)});
  Rect inside = box.inset(6, 4);
  for (int card = 0; card < catastrophes_to_lose; ++card) {
    const Rect place = inside.cut_left(box.w > 220 ? 26 : 20, 2).inset(0, 2);
    const bool is_up = card < state.catastrophes;
    canvas().AddRectFilled(place.min(), place.max(), is_up ? theme::danger : soot, 3);
    draw_sign(Sign::warning, place.middle(), place.w * 0.38F, is_up ? soot : steel);
  }
  inside.cut_left(5);
  const Phrase round = Phrase{state.round == 0 ? "rogues.table.set-up" : "rogues.table.round"}.with(
      "round", state.round);
  Rect line = inside.cut_top(inside.h * 0.55F);
  if (!conditions_in(state).empty())
    draw_sign(Sign::warning, line.cut_right(14, 2).middle(), 7, hazard);
  draw_text_line(stage.say(round), line, 16, theme::ink);
  const Phrase below = state.round == 0
                           ? Phrase{"rogues.option.scenario." + state.options.scenario->id}
                           : Phrase{"rogues.table.loose"}.with("count", state.rogues_left());
  draw_text_line(stage.say(below), inside, 13, chalk);
}

void draw_timer(Stage& stage, Rect box, const Scene& scene, Seat seat) {
  const Milliseconds left = time_left(stage, scene, seat);
  const bool is_running = scene.running.contains(seat);
  const Colour lit = left < 10'000 ? theme::danger : hazard;
  draw_panel(box, is_running ? lit : iron, is_running ? lit : steel);
  draw_text(clock_text(left), box.middle(), 22, is_running ? soot : chalk);
  stage.spots.push_back({"timer", box});
  stage.explain(box, "rogues.what.timer");
}

void draw_crew(Stage& stage, Rect box, const State& state, Seat seat, bool is_lit, int slot) {
  const Colour colour = colour_of_seat(seat);
  draw_panel(box, blended(iron, colour, is_lit ? 0.16F : 0.03F), faded(colour, is_lit ? 1 : 0.35F));
  stage.explain(box, player_at(seat), Phrase{"rogues.what.crew"});
  const bool is_wide = box.w > 240;
  Rect inside = box.inset(is_wide ? 8 : 4, is_wide ? 6 : 4);
  const bool has_retro = state.round > 0 || state.crews[seat].card != none;
  if (is_wide) {
    const float size = std::min(inside.h, 44.0F);
    const Point at = inside.cut_left(size, 8).middle();
    if (has_retro) draw_retro(state.content(), state.crews[seat].retro, colour, {at, size * 0.46F});
  }
  Rect title = inside.cut_top(is_wide ? inside.h * 0.42F : 15, 2);
  const Rect slots = is_wide ? inside.cut_left(inside.w * 0.5F, 8) : inside.cut_bottom(16, 2);
  if (state.seats() > 1) draw_seat_number(seat, title.cut_left(13, 2).middle());
  // A narrow panel keeps its top line for the name.
  Rect& marks = box.w < 130 ? inside : title;
  if (seat == state.first) {
    const Rect place = marks.cut_right(is_wide ? title.h : 12, 1);
    draw_sign(Sign::pry_bar, {place.middle().x, marks.y + title.h / 2}, title.h * 0.42F, hazard);
    stage.explain(place, "rogues.table.pry-bar");
  }
  if (state.crews[seat].is_ready && state.is_asking(Job::program)) {
    const Point lamp = title.cut_right(12, 2).middle();
    draw_glow(lamp, 10, theme::go);
    canvas().AddCircleFilled(lamp, 4, theme::go);
  }
  stage.spots.push_back({"name." + std::to_string(seat), title});
  const float height = std::min(slots.h, is_wide ? slots.w / 5.2F : slots.h);
  draw_program(stage, Rect::around(slots.middle(), slots.w, height), state, seat, slot);
  draw_holdings(stage, inside, state, seat);
}

}  // namespace retro::ui::rogues_table

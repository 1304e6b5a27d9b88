#include "games/rogues/table/console.hpp"

#include <cctype>

#include "games/rogues/rules/words.hpp"
#include "games/rogues/table/layout.hpp"

namespace retro::ui::rogues_table {
namespace {

/// By Instruction. The `keys` of game.json let these through.
constexpr std::string_view keys = "ad123sxetbp";

std::string key_of(Instruction instruction) {
  return {keys[static_cast<std::size_t>(instruction)]};
}

}  // namespace

struct Console::Frame {
  Stage& stage;
  const State& state;
  Seat seat;
  Rect slots;
  Program program;
  Result result{};

  int slot_count() const { return std::max(state.slots_of(seat), usual_slots); }
  Rect slot_box(int slot) const { return slots.column(slot, slot_count(), 3); }

  /// Where a token dropped here would go.
  std::optional<int> slot_under(Point at) const {
    if (!slots.inset(-8, -12).contains(at) || at.y > slots.max().y + 4) return std::nullopt;
    return std::max(static_cast<int>((at.x - slots.x) / slots.w * real(slot_count())), 0);
  }

  void change(const Program& wanted) {
    result.fault = fault_in(state, seat, wanted);
    if (!result.fault) result.draft = program = wanted;
  }

  void insert(const Program& into, Instruction instruction, int slot) {
    if (into.size() < state.slots_of(seat)) {
      change(into.with(instruction, std::min(slot, into.size())));
    } else if (slot < into.size()) {
      change(into.without(slot).with(instruction, slot));
    } else {
      result.fault = Phrase{"rogues.refusal.slots"}.with("most", state.slots_of(seat));
    }
  }
};

Console::Result Console::draw(Stage& stage, Rect box, const State& state, Seat seat,
                              bool shows_keys) {
  Rect top = box.cut_top(box.h > 120 ? (box.h - 2 * gap) / 3 : theme::thumb, gap);
  const Rect ready = top.cut_right(std::clamp(top.w * 0.19F, 60.0F, 140.0F), gap);
  Frame frame{stage, state, seat, top, state.crews[seat].program};
  for (const std::string& key : stage.keys) {
    if (key == "Backspace" && !frame.program.empty())
      frame.change(frame.program.without(frame.program.size() - 1));
    if (const std::size_t at = key.size() == 1 ? keys.find(key) : keys.size(); at < keys.size()) {
      frame.insert(frame.program, static_cast<Instruction>(at), most_slots);
    }
  }
  for (int slot = 0; slot < frame.slot_count(); ++slot) draw_slot(frame, slot);
  draw_supply(frame, box, shows_keys);
  const Button look{"ready", stage.say("rogues.table.ready"), Icon::none, true,
                    frame.program.empty() ? 0 : colour_of_seat(seat)};
  frame.result.is_ready = button(stage, ready, look) || stage.pressed("g");
  if (!ImGui::IsMouseDown(0)) held_.reset();
  if (held_) {
    if (const auto slot = frame.slot_under(held_->at)) {
      const Rect target =
          frame.slot_box(std::min({*slot, frame.program.size(), frame.slot_count() - 1}));
      canvas().AddRect(target.min(), target.max(), hazard, 6, 0, 3);
    }
    draw_token(stage, Rect::around(held_->at - Point{0, 14}, 54, 54), held_->instruction, 1);
  }
  return frame.result;
}

void Console::draw_slot(Frame& frame, int slot) {
  const Rect box = frame.slot_box(slot);
  const Colour colour = colour_of_seat(frame.seat);
  const bool will_run = slot < frame.state.working_slots_of(frame.seat);
  if (slot >= frame.state.slots_of(frame.seat)) {
    draw_stripes(box.inset(2, 2), iron, steel, 5);
    frame.stage.explain(box, "rogues.what.jammed");
    return;
  }
  const std::string name = "slot." + std::to_string(slot);
  canvas().AddRectFilled(box.min(), box.max(), blended(soot, colour, will_run ? 0.12F : 0), 6);
  canvas().AddRect(box.min(), box.max(), faded(colour, will_run ? 0.9F : 0.25F), 6, 0,
                   slot == frame.program.size() ? 2.5F : 1);
  if (slot >= frame.program.size()) {
    draw_text(std::to_string(slot + 1), box.middle(), 17, faded(colour, will_run ? 0.6F : 0.2F));
    frame.stage.spots.push_back({name, box});
    frame.stage.explain(box, "rogues.what.slot");
    return;
  }
  const Instruction instruction = frame.program[slot];
  const bool is_lifted = held_ && held_->slot == slot;
  draw_token(frame.stage, box.inset(2.5F, 2.5F), instruction, is_lifted || !will_run ? 0.35F : 1);
  if (handle(frame, name, box, {instruction, slot, {}})) frame.change(frame.program.without(slot));
}

void Console::draw_supply(Frame& frame, Rect box, bool shows_keys) {
  const std::vector<Instruction> supply = instructions_for(frame.state, frame.seat);
  const auto count = static_cast<int>(supply.size());
  const int rows = box.h > 2 * theme::thumb ? 2 : 1;
  const int columns = std::max((count + rows - 1) / rows, 4);
  box.h += gap;
  for (int at = 0; at < count; ++at) {
    const Instruction instruction = supply[at];
    Rect place = box.row(at / columns, rows).column(at % columns, columns, columns > 8 ? 2 : gap);
    place.h -= gap;
    const bool fits = frame.program.size() < frame.state.slots_of(frame.seat) &&
                      is_allowed(frame.state, frame.seat, frame.program.with(instruction));
    draw_token(frame.stage, place, instruction, fits ? 1 : 0.35F);
    if (shows_keys) {
      const char key = static_cast<char>(std::toupper(key_of(instruction)[0]));
      draw_text({&key, 1}, place.min() + Point{9, 18}, theme::small_text, steel);
    }
    if (handle(frame, "token." + std::string{id_of(instruction)}, place, {instruction, none, {}})) {
      frame.insert(frame.program, instruction, most_slots);
    }
  }
}

bool Console::handle(Frame& frame, const std::string& name, Rect box, Held token) {
  const Phrase words = name_of(token.instruction);
  frame.stage.spots.push_back(
      {name, box,
       frame.stage.say(token.slot == none ? words
                                          : Phrase{"rogues.table.remove"}.with("name", words))});
  frame.stage.grips.push_back(box);
  const Gesture gesture = gesture_in(name.c_str(), box);
  if (gesture.hovers) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    frame.result.pointed = token.instruction;
  }
  if (gesture.pressed) has_dragged_ = false;
  if (gesture.dragging) {
    has_dragged_ = true;
    token.at = gesture.at;
    held_ = token;
    frame.result.pointed = token.instruction;
  }
  if (!gesture.released) return frame.stage.activated == name;
  // A hurried tap slides a little.
  if (!has_dragged_ || (token.slot == none && box.contains(gesture.at))) return true;
  const Program rest = token.slot == none ? frame.program : frame.program.without(token.slot);
  if (const auto slot = frame.slot_under(gesture.at)) {
    frame.insert(rest, token.instruction, *slot);
  } else if (token.slot != none) {
    frame.change(rest);
  }
  return false;
}

}  // namespace retro::ui::rogues_table

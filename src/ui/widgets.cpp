#include "ui/widgets.hpp"

#include <array>
#include "ui/pictures.hpp"

namespace retro::ui {
namespace {

constexpr Milliseconds last_seconds = 10'000;

void draw_icon(Icon icon, Point middle, float radius, Colour colour) {
  static constexpr std::array names{"",         "undo", "redo",    "flip",    "draw",   "resign",
                                    "previous", "next", "cancel",  "turn",    "mirror", "dots",
                                    "minus",    "plus", "zoom-in", "zoom-out"};
  draw_glyph(std::string{"icon-"} + names[static_cast<std::size_t>(icon)], middle, radius, colour);
}

void draw_clock(Stage& stage, const Scene& scene, Seat seat, Rect box, Colour colour) {
  const bool is_running = scene.running.contains(seat);
  const Milliseconds left = time_left(stage, scene, seat);
  const Colour lit = left < last_seconds ? theme::danger : colour;
  canvas().AddRectFilled(box.min(), box.max(), is_running ? lit : theme::night, 7);
  const std::string text = clock_text(left);
  const Colour ink = left == 0 ? theme::danger : theme::ink;
  draw_text_in(text, box.inset(3, 0), 22, is_running ? theme::night : ink);
  stage.explain(box, "what.clock");
}

/// For the key cursor, and for a player who asks what it is.
void describe(Stage& stage, Rect box, const Button& look) {
  const bool is_wordless = look.label.empty() || look.icon == Icon::next;
  const std::string label =
      is_wordless ? stage.say(stage.own_key("control." + look.name)) : look.label;
  if (look.is_enabled) stage.spots.push_back({"button." + look.name, box, label});
  if (stage.is_asked()) {
    const std::string key = stage.own_key("control." + look.name + ".about");
    stage.explain(box, verbatim(label),
                  Phrase{stage.say(key) == key ? "control.choice.about" : key});
  }
}

}  // namespace

Milliseconds time_left(Stage& stage, const Scene& scene, Seat seat) {
  const bool is_running = scene.running.contains(seat);
  const auto spent =
      static_cast<Milliseconds>(is_running ? std::max(stage.now - scene.time, 0.0) : 0);
  const Milliseconds left = std::max<Milliseconds>(scene.clocks[seat] - spent, 0);
  if (is_running && left > 0) {
    stage.redraw_in(static_cast<double>(1 + (left - 1) % (left <= last_seconds ? 100 : 1000)));
  }
  return left;
}

std::string clock_text(Milliseconds time) {
  using std::to_string;
  // Rounding up means that a clock shows zero only when it has run out.
  if (const Milliseconds tenths = (time + 99) / 100; tenths < last_seconds / 100) {
    return to_string(tenths / 10) + "." + to_string(tenths % 10);
  }
  const Milliseconds seconds = (time + 999) / 1000;
  return to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + to_string(seconds % 60);
}

bool is_recent(const Stage& stage, std::optional<double> time) {
  constexpr double double_tap_time = 400;
  return time && stage.now - *time <= double_tap_time;
}

bool button(Stage& stage, Rect box, const Button& look) {
  if (box.w < 1 || box.h < 1) return false;
  ImGui::SetCursorScreenPos(box.min());
  const std::string spot = "button." + look.name;
  const bool is_clicked =
      ImGui::InvisibleButton(look.name.c_str(), {box.w, box.h}) || stage.activated == spot;
  const bool is_hovered = look.is_enabled && ImGui::IsItemHovered();
  if (is_hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  describe(stage, box, look);
  if (is_clicked && !look.is_enabled) stage.refuse(stage.own_key("why." + look.name));

  const bool is_filled = look.accent != 0 && look.is_enabled;
  Colour fill = is_filled ? look.accent : theme::raised;
  if (is_hovered) fill = blended(fill, ImGui::IsItemActive() ? theme::night : theme::ink, 0.16F);
  const float opacity = look.is_enabled ? 1 : 0.4F;
  draw_panel(box, blended(theme::night, fill, opacity),
             is_filled ? fill : faded(theme::edge, opacity));

  const Colour ink = faded(is_filled ? theme::night : theme::ink, opacity);
  if (look.icon == Icon::none) {
    // One line that is a little smaller reads better than two.
    const bool fits_a_line = text_width(look.label, 14) <= box.w - 8;
    draw_text_in(look.label,
                 fits_a_line ? Rect::around(box.middle(), box.w - 8, 22) : box.inset(4, 0), 17,
                 ink);
  } else if (look.label.empty()) {
    draw_icon(look.icon, box.middle(), 10, ink);
  } else {
    draw_icon(look.icon, box.middle() - Point{0, 8}, 8, ink);
    draw_text_in(look.label, Rect::around(box.middle() + Point{0, 12}, box.w - 2, 15),
                 theme::small_text, ink);
  }
  return is_clicked && look.is_enabled;
}

bool hotspot(Stage& stage, const std::string& name, Rect box, const std::string& label) {
  if (box.w < 1 || box.h < 1) return false;
  ImGui::SetCursorScreenPos(box.min());
  const bool is_clicked = ImGui::InvisibleButton(name.c_str(), {box.w, box.h});
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  stage.spots.push_back({name, box, label});
  return is_clicked || stage.activated == name;
}

bool is_pressed_in_vain(Rect box) {
  return ImGui::IsMouseClicked(0) && box.contains(ImGui::GetMousePos());
}

Phrase reason_to_wait(const Scene& scene) {
  if (!scene.is_present) return Phrase{"text.reviewing"};
  return Phrase{scene.outcome ? "table.over" : "why.wait"};
}

Phrase prompt_or_state(const Scene& scene, const Phrase& prompt) {
  if (!scene.is_present) return Phrase{"table.reviewing"}.with("move", scene.moves);
  return scene.outcome ? Phrase{"table.over"} : prompt;
}

Phrase prompt_for_viewer(const Scene& scene, const Phrase& prompt, std::string_view wait_key) {
  if (!scene.actors.contains(scene.viewer))
    return prompt_or_state(scene, waiting_for(scene.actors, wait_key));
  return prompt_or_state(scene, scene.is_shared ? addressed_to(scene.viewer, prompt) : prompt);
}

void draw_prompt(Stage& stage, Rect box, const Phrase& prompt, bool is_alarming) {
  stage.prompt = prompt;
  if (is_alarming) draw_panel(box, blended(theme::night, theme::danger, 0.28F), theme::danger);
  draw_text_in(stage.say(prompt), box.inset(6, 0), 16, theme::ink);
  stage.explain(box, "what.prompt");
}

bool actions_toggle(Stage& stage, Rect box, bool is_open) {
  return button(stage, box, {"actions", "", is_open ? Icon::cancel : Icon::dots});
}

Gesture gesture_in(const char* id, Rect area) {
  if (area.w < 1 || area.h < 1) return {};
  ImGui::SetCursorScreenPos(area.min());
  ImGui::InvisibleButton(id, {area.w, area.h});
  const ImGuiIO& io = ImGui::GetIO();
  const bool is_touch = io.MouseSource != ImGuiMouseSource_Mouse;
  // The page cancels a press by releasing it nowhere.
  const bool is_somewhere = ImGui::IsMousePosValid();
  const float slack = is_touch ? 12 : 5;
  return {
      .at = io.MousePos,
      .is_touch = is_touch,
      .hovers = !is_touch && ImGui::IsItemHovered(),
      .pressed = ImGui::IsItemActivated(),
      .dragging = is_somewhere && ImGui::IsItemActive() && ImGui::IsMouseDragging(0, slack),
      .released = is_somewhere && ImGui::IsItemDeactivated(),
      .aborted = !is_somewhere && ImGui::IsItemDeactivated(),
  };
}

Rect seat_plate(Stage& stage, const Scene& scene, Seat seat, Rect box, Colour colour) {
  const bool is_lit =
      scene.outcome ? scene.outcome->winners.contains(seat) : scene.actors.contains(seat);
  draw_panel(box, blended(theme::panel, colour, is_lit ? 0.13F : 0), is_lit ? colour : theme::edge);
  stage.explain(box, player_at(seat), Phrase{"what.seat.about"});
  Rect inside = box.inset(box.w < 190 ? 6 : 10, 5);
  const Point lamp = inside.cut_left(14, theme::gap).middle();
  if (is_lit) {
    draw_glow(lamp, 16, faded(colour, 0.7F));
    canvas().AddCircleFilled(lamp, 6, colour);
  } else {
    canvas().AddCircle(lamp, 5, colour, 0, 1.5F);
  }
  if (!scene.clocks.empty()) {
    const float width = box.w < 190 ? 56 : 72;
    const Point middle = inside.cut_right(width, 2).middle() + Point{2, 0};
    draw_clock(stage, scene, seat, Rect::around(middle, width, std::min(inside.h, 38.0F)), colour);
  }
  stage.spots.push_back({"name." + std::to_string(seat), inside.cut_top(inside.h / 2)});
  return inside;
}

bool action_bar(Stage& stage, const Scene& scene, Rect box, bool is_live,
                const std::vector<Icon>& wanted) {
  struct Action {
    const char* name;
    Icon icon;
    const char* key;
  };
  static constexpr std::array<Action, 5> actions{{
      {"undo", Icon::undo, "u"},
      {"redo", Icon::redo, "r"},
      {"flip", Icon::flip, "f"},
      {"offer-draw", Icon::draw, ""},
      {"resign", Icon::resign, ""},
  }};
  bool flips = false;
  int column = 0;
  for (const auto& [name, icon, key] : actions) {
    if (std::ranges::count(wanted, icon) == 0) continue;
    const bool is_enabled = icon == Icon::flip || std::ranges::count(scene.actions, name) > 0;
    const Button look{name, stage.say(std::string{"table."} + name), icon, is_enabled};
    const bool is_clicked =
        button(stage, box.column(column++, static_cast<int>(wanted.size()), 5), look);
    if (!is_enabled && stage.pressed(key)) stage.refuse(std::string{"why."} + name);
    if (!is_live || !(is_clicked || (is_enabled && stage.pressed(key)))) continue;
    if (icon == Icon::flip) {
      flips = true;
    } else {
      stage.intents.push_back({name});
    }
  }
  return flips;
}

}  // namespace retro::ui

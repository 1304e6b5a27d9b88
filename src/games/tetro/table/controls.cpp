// The table's input: keys, the pointer on the board, and the buttons of the control deck.

#include <utility>
#include "games/tetro/rules/notation.hpp"
#include "games/tetro/rules/words.hpp"
#include "games/tetro/table/table.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::tetro_table {

std::optional<Move> TetroTable::ready_move() const {
  if (is_choosing() && chosen_) return Move{Move::Kind::keep, *chosen_};
  const std::optional<Pick>& held = aim_.held();
  if (!held || !is_aiming()) return std::nullopt;
  if (const auto pass = aim_.forced_pass()) return pass;
  const Landing landing = aim_.landing();
  if (landing.refusal) return std::nullopt;
  return Move{Move::Kind::drop, held->shape, landing.squares};
}

void TetroTable::commit(Stage& stage, std::optional<Move> move) {
  // A pink square or a forced pass comes up ready, and must not catch a double tap's second half.
  const bool came_ready = move && (move->kind == Move::Kind::pass || move->item == pink);
  if (!move || (came_ready && is_recent(stage, last_commit_))) return;
  for (const std::string& text : aim_.commit(*move)) stage.intents.push_back({"move", text});
  last_commit_ = stage.now;
  explains_objective_ = false;
}

bool TetroTable::follow_key(Stage& stage, std::string_view key) {
  const bool confirms = key == "Enter" || key == " ";
  if (!aim_.may_move() || !(confirms || key.starts_with("Arrow") || key == "Escape" || key == "f" ||
                            key == "RightClick")) {
    return false;
  }
  peeked_.reset();
  if (key == "Escape") {
    if (view_.phase == Phase::place && turn_in(view_).has_piece())
      commit(stage, Move{Move::Kind::done});
    aim_.let_go();
  } else if (confirms && (chosen_ || aim_.held())) {
    commit(stage, ready_move());
  } else if (is_choosing()) {
    chosen_ = view_.own.offered[chosen_ == view_.own.offered.front() ? 1 : 0];
  } else if (!aim_.held() || key == "ArrowDown") {
    aim_.pick_next();
  } else if (key == "ArrowLeft" || key == "ArrowRight") {
    aim_.slide(key == "ArrowLeft" ? -1 : 1);
  } else if (key == "f") {
    aim_.flip();
  } else {
    aim_.turn();
  }
  return true;
}

void TetroTable::follow_keys(Stage& stage) {
  for (const std::string& key : stage.keys) {
    if (!follow_key(stage, key) || !aim_.may_move()) continue;
    explains_objective_ = false;
    Phrase words = prompt();
    if (is_choosing() && chosen_) {
      const Objective& objective = *options_.objective(*chosen_);
      words = Phrase{"tetro.objective-line"}
                  .with("objective", objective_name(objective))
                  .with("rule", objective_rule(objective));
    } else if (const auto move = ready_move(); move && move->kind == Move::Kind::drop) {
      words = caption_of(*move);
    }
    stage.intents.push_back({"announce", stage.say(words)});
  }
}

void TetroTable::follow_pointer(Stage& stage) {
  const Gesture gesture = gesture_in("board", grid_.box.inset(-bezel_width, -bezel_width));
  // A mouse at rest must not undo what the keys do. ImGui sees no movement in one that has just
  // come back.
  const bool has_moved = std::exchange(pointer_x_, gesture.at.x) != gesture.at.x;
  if (gesture.pressed) explains_objective_ = false;
  if (peeked_) {
    if (gesture.released) peeked_.reset();
    return;
  }
  if (!is_aiming()) {
    if (gesture.pressed)
      stage.refuse(aim_.may_move() ? Phrase{"tetro.table.why.turn"} : reason_to_wait(scene_));
    return;
  }
  stage.grips.push_back(grid_.box);
  if ((gesture.hovers && has_moved) || gesture.dragging || (gesture.pressed && gesture.is_touch)) {
    aim_.slide_to((gesture.at.x - grid_.box.x) / grid_.cell);
  }
  if (gesture.hovers) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  // A finger hides the ghost, so it only slides. Paying for a pass always takes the button.
  const bool is_click = gesture.released && !gesture.is_touch && grid_.box.contains(gesture.at);
  if (is_click && !aim_.forced_pass()) commit(stage, ready_move());
}

void TetroTable::draw_aiming_controls(Stage& stage, Rect box) {
  const bool is_live = is_aiming();
  const bool is_pink_extra = is_live && aim_.turn_so_far().has_piece();
  const float width = std::clamp(box.w / 7.6F, 38.0F, 54.0F);
  const auto pressed = [&](const char* name, Icon icon, std::string_view label = {}) {
    return button(stage, box.cut_left(width, 4),
                  {name, label.empty() ? "" : stage.say(label), icon, is_live});
  };
  if (is_pink_extra) {
    const bool saves =
        button(stage, box.cut_left(3 * width + 8, 4), {"save-pink", stage.say("tetro.table.save")});
    if (saves && !is_recent(stage, last_commit_)) commit(stage, Move{Move::Kind::done});
  } else if (pressed("cancel", Icon::cancel)) {
    aim_.let_go();
  }
  if (pressed("left", Icon::previous)) aim_.slide(-1);
  if (!is_pink_extra) {
    stage.takes_right_click = is_live;
    if (pressed("turn", Icon::turn, "tetro.table.turn")) aim_.turn();
    if (pressed("mirror", Icon::mirror, "table.flip")) aim_.flip();
  }
  if (pressed("right", Icon::next)) aim_.slide(1);
  const std::optional<Move> move = ready_move();
  const bool is_pass = move && move->kind == Move::Kind::pass;
  const Button drop{
      .name = is_pass ? "pass" : "drop",
      .label = stage.say(is_pass ? "tetro.table.pay" : "tetro.table.drop"),
      .is_enabled = move.has_value(),
      .accent = is_pass ? theme::danger : theme::go,
  };
  if (button(stage, box, drop)) commit(stage, move);
}

void TetroTable::draw_controls(Stage& stage, const Layout& layout) {
  const bool is_busy = is_aiming() || (is_choosing() && chosen_);
  const bool shares_room = layout.is_upright;
  if (!is_busy || !shares_room) {
    const bool is_live = !shares_room || !is_recent(stage, last_aimed_);
    action_bar(stage, scene_, layout.actions, is_live, {Icon::undo, Icon::redo, Icon::resign});
  }
  if (is_busy) last_aimed_ = stage.now;
  if (!is_busy && shares_room) return;
  if (!is_choosing()) {
    draw_aiming_controls(stage, layout.controls);
  } else if (button(stage, layout.controls,
                    {"keep", stage.say("tetro.table.keep-it"), Icon::none, is_busy, theme::go})) {
    commit(stage, ready_move());
  }
}

}  // namespace retro::ui::tetro_table

#include "games/dragons/table/table.hpp"

#include "games/dragons/rules/moves.hpp"
#include "games/dragons/rules/notation.hpp"
#include "games/dragons/table/cosmos.hpp"
#include "games/dragons/table/layout.hpp"
#include "games/dragons/table/legend.hpp"
#include "games/dragons/table/picture.hpp"
#include "games/dragons/table/pieces.hpp"
#include "ui/hints.hpp"

namespace retro::ui::dragons_table {

using namespace dragons;

double DragonsTable::follow(const Shown& before, const std::vector<Event>& events) {
  picker_.offer(legal());
  last_move_.reset();
  for (const Event& event : events) {
    if (!event.route.empty()) last_move_ = {event.route, event.victim};
  }
  if (view_.board != before.view.board) flight_start_.reset();
  if (!scene_.is_fresh || !last_move_) return 0;
  flight_start_ = scene_.time;
  return last_move_->duration();
}

void DragonsTable::draw(Stage& stage) {
  const DragonsLayout layout = lay_out_dragons(stage.screen);
  orbits_ = {layout.board.middle(), std::max(layout.board.w / 2 - 2, 1.0F), board_turn(stage)};
  follow_keys(stage);
  follow_pointer(stage, layout.board);

  if (!palette()) draw_stars(stage.screen, orbits_);
  draw_plate(stage, rival_of(near_seat()), layout.far_plate);
  draw_plate(stage, near_seat(), layout.near_plate);
  draw_position(orbits_, view_, picker_, last_move_, flight_time(stage), hint_.empty());
  if (!hint_.empty()) draw_hint(stage, orbits_, view_, hint_.front());
  draw_advice(stage, layout.prompt);
  explain_board(stage, orbits_, view_.board);
  stage.explain(layout.inspector, "dragons.what.legend");

  const bool is_aiming = uses_touch_ && picker_.selected() != no_space;
  close_up_.reset();
  if (layout.inspector.h > 0) {
    if (is_aiming) {
      draw_close_up(stage, layout.inspector);
    } else if (!scene_.outcome) {
      // At the end the page puts the result here.
      draw_legend(stage, layout.inspector, scene_.viewer == spectator ? 0 : scene_.viewer);
    }
  }
  if (is_aiming) {
    draw_confirmation(stage, layout.actions);
    last_aimed_ = stage.now;
  } else {
    draw_actions(stage, layout.actions);
  }
  if (!hint_.empty()) point_at_step(stage, hint_.front());
}

void DragonsTable::point_at_step(Stage& stage, Move move) const {
  if (picker_.preview() == move && point_at_spot(stage, "button.confirm")) return;
  point_at_spot(stage, "hint." + space_text(picker_.selected() == move.from ? move.to : move.from));
}

/// `from` is the piece that was in hand, if any.
void DragonsTable::refuse_press(Stage& stage, Space from, Space pressed) const {
  if (pressed == no_space || pressed == from) return;
  const bool is_occupied = view_.board.occupied().contains(pressed);
  if (scene_.legal.empty()) {
    if (is_occupied) stage.refuse(reason_to_wait(scene_));
    return;
  }
  if (from == no_space && !is_occupied) return;
  if (from == no_space && view_.board.owner_at(pressed) == view_.board.to_move()) {
    stage.refuse("dragons.table.stuck");
    return;
  }
  const Move move{from == no_space ? pressed : from, pressed, is_occupied};
  if (const auto reason = refusal(State{options_, view_.board, {}}, view_.board.to_move(), move))
    stage.refuse(*reason);
}

void DragonsTable::draw_actions(Stage& stage, Rect box) {
  // These buttons take the place of Move and Cancel, and must not catch a double tap's second half.

  const bool is_live = !is_recent(stage, last_aimed_);
  if (!action_bar(stage, scene_, box, is_live,
                  {Icon::undo, Icon::redo, Icon::flip, Icon::draw, Icon::resign})) {
    return;
  }
  is_flipped_ = !is_flipped_;
  if (stage.allows_motion) flip_start_ = stage.now;
}

std::vector<Spot> DragonsTable::spots() const {
  std::vector<Spot> spots;
  const SpaceSet occupied = view_.board.occupied();
  const auto add = [&](const std::string& name, const Orbits& orbits, Space space) {
    const Point at =
        occupied.contains(space) ? orbits.stand_of(space, occupied) : orbits.middle_of(space);
    spots.push_back({name + space_text(space),
                     Rect::around(at, orbits.piece_radius(space), orbits.piece_radius(space))});
  };
  for (Space space = centre; space < first_rim_space; ++space) {
    add("", orbits_, space);
    if (close_up_) add("close-up.", *close_up_, space);
  }
  if (picker_.selected() != no_space) add("selected.", orbits_, picker_.selected());
  if (const auto move = picker_.preview()) add("preview.", orbits_, move->to);
  return spots;
}

std::vector<Spot> DragonsTable::landmarks() const {
  std::vector<Spot> all = spots();
  for (Spot& spot : all) spot.box = spot.box.inset(-spot.box.w * 0.6F, -spot.box.h * 0.6F);
  return all;
}

void DragonsTable::play(Stage& stage, std::optional<Move> move) {
  if (!move) return;
  ask_for(stage, *move);
  picker_.offer({});
}

void DragonsTable::follow_keys(Stage& stage) {
  for (const std::string& key : stage.keys) {
    if (key == "ArrowRight" || key == "ArrowDown") {
      picker_.step(1);
    } else if (key == "ArrowLeft" || key == "ArrowUp") {
      picker_.step(-1);
    } else if (key == "Enter" || key == " ") {
      play(stage, picker_.confirm());
    } else if (key == "Escape") {
      picker_.cancel();
    } else {
      continue;
    }
    if (const auto move = picker_.preview()) {
      stage.intents.push_back({"announce", stage.say(caption_of(*move))});
    } else if (picker_.pointed() != no_space) {
      stage.intents.push_back({"announce", stage.say(piece_on(view_.board, picker_.pointed()))});
    }
  }
}

void DragonsTable::follow_pointer(Stage& stage, Rect board) {
  const Gesture gesture = gesture_in("board", board);
  if (gesture.pressed) {
    uses_touch_ = gesture.is_touch;
    flight_start_.reset();
  }
  for (const Space space : view_.board.pieces_of(view_.board.to_move())) {
    if (!scene_.legal.empty())
      stage.grips.push_back(Rect::around(orbits_.stand_of(space, view_.board.occupied()),
                                         theme::thumb, theme::thumb));
  }
  const Space held = picker_.selected();
  const bool is_dropped_astray = gesture.released && picker_.carried() && !picker_.preview();
  play(stage, picker_.follow(gesture, orbits_, view_.board.occupied()));
  if (is_dropped_astray || (gesture.pressed && picker_.selected() == no_space))
    refuse_press(stage, held, orbits_.space_at(gesture.at));
  const std::optional<Move> preview = picker_.preview();
  if (gesture.pressed || gesture.dragging)
    close_up_focus_ = preview ? preview->to : picker_.selected();
  if (gesture.hovers && (preview || picker_.pointed() != no_space)) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
}

/// The board near the finger, enlarged until an outer space is as wide as a thumb.
void DragonsTable::draw_close_up(Stage& stage, Rect box) {
  const Space focus = close_up_focus_ == no_space ? picker_.selected() : close_up_focus_;
  Orbits orbits{{}, orbits_.radius, orbits_.turn};
  const float width = distance(orbits.middle_of(space_at(outer_circle, 0)),
                               orbits.middle_of(space_at(outer_circle, 1)));
  const float zoom = std::max(theme::thumb / width, 1.0F);
  orbits.radius *= circle_of(focus) == outer_circle ? zoom : std::sqrt(zoom);
  orbits.middle = box.middle() - orbits.middle_of(focus);
  close_up_ = orbits;

  const Gesture gesture = gesture_in("close-up", box);
  if (!gesture.dragging) play(stage, picker_.follow(gesture, orbits, view_.board.occupied()));
  const OwnColours art;
  canvas().AddRectFilled(box.min(), box.max(), theme::night);
  canvas().PushClipRect(box.min(), box.max(), true);
  // Its edge cuts through pieces by design.
  const std::size_t written = lettering().written.size();
  Picker still = picker_;
  still.put_down();
  draw_position(orbits, view_, still, std::nullopt, std::nullopt, false);
  lettering().written.resize(written);
  canvas().PopClipRect();
  canvas().AddRect(box.min() - Point{1, 1}, box.max() + Point{1, 1}, theme::muted, 4, 0, 2);
}

void DragonsTable::draw_plate(Stage& stage, Seat seat, Rect box) const {
  Rect room = seat_plate(stage, scene_, seat, box, colour_of(seat));
  const std::vector<Kind> taken = lost_pieces(view_, rival_of(seat));
  if (taken.empty()) {
    draw_text(stage.say("dragons.no-captures"), {room.x, room.middle().y}, theme::small_text,
              theme::muted, align_left);
  }
  stage.explain(room, "dragons.what.captures");
  const float step = std::min(room.h * 1.15F, room.w / 8);
  for (const Kind kind : taken) {
    draw_piece(rival_of(seat), kind, room.cut_left(step).middle(), std::min(room.h, step) * 0.44F);
  }
}

void DragonsTable::draw_advice(Stage& stage, Rect box) const {
  if (const auto move = picker_.preview())
    return draw_prompt(stage, box, caption_of(*move), exposes_spore(view_, *move));
  const Seat mover = view_.board.to_move();
  const bool is_attacked =
      !scene_.outcome &&
      !MoveTable::of(options_.movement).spore_attackers(view_.board, mover).empty();
  const char* key = scene_.legal.empty() ? "dragons.table.wait" : "dragons.table.pick";
  Phrase prompt =
      Phrase{is_attacked ? "dragons.table.attacked" : key}.with("side", player_at(mover));
  if (!is_attacked && picker_.selected() != no_space)
    prompt =
        Phrase{"dragons.table.aim"}.with("piece", name_of(view_.board.kind_at(picker_.selected())));
  draw_prompt(stage, box, prompt_or_state(scene_, prompt), is_attacked);
}

void DragonsTable::draw_confirmation(Stage& stage, Rect box) {
  const auto side_button = [&](Rect place, const char* name, Icon icon) {
    return button(stage, place, {.name = name, .icon = icon});
  };
  if (side_button(box.cut_left(48, 5), "cancel", Icon::cancel)) picker_.cancel();
  const bool goes_back = side_button(box.cut_left(48, 5), "previous", Icon::previous);
  const bool goes_on = side_button(box.cut_left(48, 5), "next", Icon::next);
  if (goes_back || goes_on) picker_.step(goes_on ? 1 : -1);
  const std::optional<Move> move = picker_.preview();
  if (move && (goes_back || goes_on)) close_up_focus_ = move->to;
  const Button confirm{
      .name = "confirm",
      .label = stage.say(move && move->captures ? "dragons.table.capture" : "dragons.table.move"),
      .is_enabled = move.has_value(),
      .accent = move && exposes_spore(view_, *move) ? theme::danger : theme::go,
  };
  if (button(stage, box, confirm)) play(stage, picker_.confirm());
}

std::optional<float> DragonsTable::flight_time(Stage& stage) const {
  if (!flight_start_ || !last_move_) return std::nullopt;
  const auto time = static_cast<float>(std::max(stage.now - *flight_start_, 0.0));
  if (time >= last_move_->duration()) return std::nullopt;
  stage.redraw_in(0);
  return time;
}

float DragonsTable::board_turn(Stage& stage) const {
  constexpr float flip_time = 420;
  const float done =
      flip_start_ ? progress(static_cast<float>(stage.now - *flip_start_), 0, flip_time) : 1;
  if (done < 1) stage.redraw_in(0);
  return pi * (static_cast<float>(near_seat()) + eased(done) - 1);
}

}  // namespace retro::ui::dragons_table

namespace retro {
ui::TableMaker dragons_table_maker() { return ui::make_table<ui::dragons_table::DragonsTable>; }
}  // namespace retro

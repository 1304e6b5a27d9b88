#include "games/rogues/table/table.hpp"

#include <utility>

#include "games/rogues/rules/notation.hpp"
#include "games/rogues/rules/words.hpp"
#include "ui/hints.hpp"

namespace retro::ui::rogues_table {
namespace {

/// For the next player to take a shared device, before their timer starts.
constexpr double handover_time = 1500;
constexpr int deck_sheet = most_seats;

}  // namespace

RoguesTable::RoguesTable(const Setup& setup)
    : GameTable(setup), shows_forecast_(setup.option("difficulty") == "gentle") {
  state_.options = options_;
}

double RoguesTable::follow(const Shown& before, const Trace& events) {
  const State& earlier = before.view.state;
  const bool is_new = !has_scene_ || scene_.moves != before.scene.moves;
  const bool has_new_viewer = scene_.viewer != before.scene.viewer;
  playback_.advance_to(scene_.time);
  if (is_new) {
    seeks_own_ = true;
    playback_.start(earlier, scene_.is_fresh && has_scene_ ? events : Trace{}, scene_.time);
    const bool changes_hands = has_scene_ && has_new_viewer && state_.round == earlier.round &&
                               state_.is_asking(Job::program);
    handover_ends_ = changes_hands ? scene_.time + handover_time : 0;
    is_quick_ = is_quick_ && state_.round == 0 && scene_.moves > before.scene.moves;
  }
  if (playback_.is_playing() || (picked_ != none && state_.pieces[picked_].at == nowhere))
    picked_ = none;
  if (is_new &&
      (has_new_viewer || earlier.agenda != state_.agenda || earlier.round != state_.round)) {
    fault_.reset();
    sheet_ = none;
  }
  if (is_new || has_moved_ || scene_.legal != before.scene.legal) {
    asking_.reset();
    if (!scene_.legal.empty() && !state_.is_asking(Job::program))
      asking_.emplace(state_, scene_.viewer);
  }
  has_scene_ = true;
  has_moved_ = false;
  forecast_.reset();
  return time_left(scene_.time);
}

void RoguesTable::draw(Stage& stage) {
  if (!has_scene_) return;
  cursor_.follow_keys(stage);
  playback_.advance_to(stage.now);
  if (const std::string sound = playback_.take_sound(); !sound.empty())
    stage.intents.push_back({"sound", sound});
  if (is_busy(stage.now)) {
    stage.redraw_in(playback_.is_playing() ? 0 : time_left(stage.now));
    // A late tap on Skip must not land on what takes its place.
    if (playback_.is_playing()) last_change_ = stage.now;
  }
  canvas().AddRectFilledMultiColor(stage.screen.min(), stage.screen.max(), rgb(0x171A21),
                                   rgb(0x171A21), soot, soot);
  Layout layout = lay_out(stage.screen, state_.seats());
  const ShopFloor floor = lens_.look_at(state_.floor(), layout.floor);
  floor_ = floor;
  draw_top(stage, layout);
  draw_crews(stage, layout);
  draw_floor(stage, floor);
  aim_lens(stage, floor);
  const bool is_covered = sheet_ != none || (asking_ && is_live(stage) && asking_->covers_floor());
  if (!is_covered) {
    if (lens_.draw_button(stage, layout.notice)) seeks_own_ = true;
    follow_pointer(stage, floor);
    explain_floor(stage, floor, shown());
  }
  stage.explain(layout.notice, "what.prompt");
  if (is_covered) layout = with_room_for_cards(layout, sheet_ == none);
  if (sheet_ != none) draw_sheet(stage, layout.floor);
  const std::size_t before_controls = stage.spots.size();
  if (layout.console.h > 0) {
    draw_notice(stage, layout.notice);
    draw_controls(stage, layout);
  }
  // Controls that would ignore a press are not offered to the keys either.
  if (is_recent(stage, last_change_) && !is_busy(stage.now)) {
    stage.spots.resize(before_controls);
    stage.redraw_in(100);
  }
  if (!hint_.empty() && !is_busy(stage.now) && sheet_ == none) {
    draw_hint(stage, floor, hint_.front());
    point_at_step(stage, hint_.front());
  }
  cursor_.draw(stage);
}

std::vector<Spot> RoguesTable::spots() const {
  std::vector<Spot> spots;
  for (Square square = 0; floor_ && square < state_.floor().size(); ++square) {
    if (floor_->window().contains(floor_->middle_of(square)))
      spots.push_back({state_.floor().name_of(square), floor_->box_of(square)});
  }
  return spots;
}

void RoguesTable::make(Stage& stage, const Move& move) {
  ask_for(stage, move);
  is_quick_ = move.verb == Verb::quick;
  has_moved_ = true;
  last_change_ = stage.now;
}

void RoguesTable::draw_top(Stage& stage, const Layout& layout) {
  Rect box = layout.status;
  if (layout.actions.h == 0 &&
      actions_toggle(stage, box.cut_right(theme::thumb, 4), shows_actions_)) {
    shows_actions_ = !shows_actions_;
  }
  const Rect toggle = box.cut_right(58, 4);
  const Colour ink = shows_forecast_ ? soot : theme::ink;
  draw_panel(toggle, shows_forecast_ ? theme::go : iron, shows_forecast_ ? theme::go : steel);
  draw_sign(Sign::eye, toggle.middle() - Point{0, 7}, 11, ink);
  const std::string name = stage.say("rogues.table.forecast");
  draw_text(name, toggle.middle() + Point{0, 11}, theme::small_text, ink);
  stage.explain(toggle, "rogues.table.forecast");
  if (hotspot(stage, "forecast", toggle, name) || stage.pressed("f"))
    shows_forecast_ = !shows_forecast_;
  if (!scene_.clocks.empty() && scene_.viewer != spectator && !playback_.is_playing()) {
    draw_timer(stage, box.cut_right(66, 4), scene_, scene_.viewer);
  }
  draw_status(stage, box, shown());
  if (hotspot(stage, "deck", box, stage.say(deck_summary(state_))))
    sheet_ = sheet_ == deck_sheet ? none : deck_sheet;
}

void RoguesTable::draw_crews(Stage& stage, const Layout& layout) {
  const State& state = shown();
  const bool is_playing = playback_.is_playing();
  const PieceId actor = is_playing ? playback_.actor() : state.run.seat;
  for (int place = 0; place < state.seats(); ++place) {
    const Seat seat = state.seat_in_order(place);
    const Rect box = layout.is_roomy ? layout.crews.row(place, state.seats()).inset(0, 2)
                                     : layout.crews.column(place, state.seats(), 3);
    const bool moves_rogue =
        actor != none && !is_retro(actor) && state.content().types[actor] == state.crews[seat].card;
    const bool is_due = scene_.actors.contains(seat) && (!may_move() || seat == scene_.viewer);
    const int slot = is_playing ? playback_.slot() : state.run.begun - 1;
    draw_crew(stage, box, state, seat, is_playing ? actor == seat || moves_rogue : is_due,
              actor == seat ? slot : none);
    const std::string id = std::to_string(seat);
    if (hotspot(stage, "crew." + id, box, stage.say(player_at(seat))))
      sheet_ = sheet_ == seat ? none : seat;
  }
}

void RoguesTable::draw_pieces(const ShopFloor& floor) const {
  const State& state = shown();
  const bool is_playing = playback_.is_playing();
  for (PieceId piece = most_pieces - 1; piece >= 0; --piece) {
    if (state.pieces[piece].at == nowhere) continue;
    const Pose pose = is_playing ? playback_.pose_of(floor, piece) : floor.pose_of(state, piece);
    const PieceId own = may_move() ? scene_.viewer : none;
    if (piece == picked_ || piece == (is_playing ? playback_.actor() : own)) {
      draw_glow(pose.at, floor.cell() * 1.1F, faded(colour_of(state, piece), 0.8F * pose.opacity));
    }
    draw_piece(state, piece, pose);
  }
}

void RoguesTable::draw_floor(Stage& stage, const ShopFloor& floor) {
  const OwnColours art;
  const State& state = shown();
  const bool is_playing = playback_.is_playing();
  const bool foresees = (shows_forecast_ || !hint_.empty()) && !is_playing && !scene_.outcome &&
                        state_.is_asking(Job::program);
  if (!foresees) forecast_.reset();
  if (foresees && !forecast_) {
    State foreseen = state_;
    if (!hint_.empty()) pencil_in(foreseen, scene_.viewer, hint_.front());
    forecast_.emplace(foreseen, scene_.viewer);
  }
  const Window window{floor.window()};
  floor.draw(state);
  if (forecast_) forecast_->draw_trails(floor);
  draw_pieces(floor);
  if (forecast_) forecast_->draw_ends(stage, floor);
  if (picked_ != none &&
      (forecast_ || (!is_retro(picked_) && !state.content().is_crate(picked_)))) {
    draw_path(floor, state, forecast_ ? forecast_->trace() : lone_move(state, picked_), picked_);
    stage.spots.push_back({"path." + piece_id(state.content(), picked_), floor.window()});
  }
  if (asking_ && is_live(stage)) asking_->draw_marks(floor);
  if (is_playing) playback_.draw_effects(floor);
  if (const auto kind = playback_.card()) draw_calamity(stage, floor.window(), *kind);
}

void RoguesTable::aim_lens(Stage& stage, const ShopFloor& floor) {
  const bool is_playing = playback_.is_playing();
  const PieceId own = seeks_own_ && scene_.viewer != spectator ? scene_.viewer : none;
  // Rogues are too many and too quick to follow.
  const PieceId piece = is_playing ? playback_.actor() : own;
  if (!is_playing) seeks_own_ = false;
  if (piece == none || !is_retro(piece) || shown().pieces[piece].at == nowhere) return;
  lens_.follow(stage,
               (is_playing ? playback_.pose_of(floor, piece) : floor.pose_of(state_, piece)).at);
}

void RoguesTable::draw_calamity(const Stage& stage, Rect room, int kind) const {
  const Rect box = Rect::around(room.middle(), std::min(room.w - 24, 440.0F), 112);
  const Card card = card_of_calamity(shown(), kind);
  draw_veil(box.inset(-8, -8), soot);
  draw_stripes(box.inset(-8, -8), card.colour, soot, 12);
  draw_card(stage, box, card);
}

void RoguesTable::draw_hint(Stage& stage, const ShopFloor& floor, const Move& move) const {
  if (move.verb != Verb::run && hint_at_spot(stage, card_spot(state_, move))) return;
  hint_at_spot(stage, "button." + move_text(state_, move));
  const Square square = move.verb == Verb::run && forecast_ ? forecast_->end_of(scene_.viewer)
                                                            : square_of(state_, move);
  if (square != nowhere && floor.window().contains(floor.middle_of(square)))
    draw_hint_frame(stage, "square", floor.box_of(square), 4);
}

void RoguesTable::point_at_step(Stage& stage, const Move& move) const {
  if (move.verb != Verb::run) {
    if (!point_at_spot(stage, card_spot(state_, move)))
      point_at_spot(stage, "button." + move_text(state_, move));
    return;
  }
  const Program& draft = state_.crews[scene_.viewer].program;
  int slot = 0;
  while (slot < std::min(draft.size(), move.program.size()) && draft[slot] == move.program[slot])
    ++slot;
  if (slot < draft.size()) {
    point_at_spot(stage, "slot." + std::to_string(slot));
  } else if (slot < move.program.size()) {
    point_at_spot(stage, "token." + std::string{id_of(move.program[slot])});
  } else {
    point_at_spot(stage, "button.ready");
  }
}

void RoguesTable::follow_pointer(Stage& stage, const ShopFloor& floor) {
  if (playback_.is_playing()) return;
  Gesture gesture = gesture_in("floor", floor.window());
  if (lens_.pan(gesture)) gesture.released = false;
  const bool is_asked = asking_ && is_live(stage) && !is_recent(stage, last_change_);
  if (gesture.released && is_asked && asking_->take_tap(floor, gesture.at, gesture.is_touch))
    return;
  PieceId nearest = none;
  float least = std::max(floor.cell() * 0.72F, theme::thumb / 2);
  for (PieceId piece = 0; piece < most_pieces; ++piece) {
    if (state_.pieces[piece].at == nowhere) continue;
    const Point at = floor.pose_of(state_, piece).at;
    if (!floor.window().contains(at)) continue;
    const std::string name = "piece." + piece_id(state_.content(), piece);
    stage.spots.push_back({name, Rect::around(at, floor.cell(), floor.cell()),
                           stage.say(card_of_piece(state_, piece).title)});
    if (stage.activated == name || (gesture.released && distance(at, gesture.at) < least)) {
      least = distance(at, gesture.at);
      nearest = piece;
    }
  }
  if (gesture.released && is_asked && nearest == none) stage.refuse("rogues.table.unmarked");
  if (gesture.released || nearest != none || stage.pressed("Escape"))
    picked_ = nearest == picked_ ? none : nearest;
}

void RoguesTable::draw_sheet(Stage& stage, Rect room) {
  const std::vector<Card> cards =
      sheet_ == deck_sheet ? cards_of_deck(state_) : cards_of_crew(shown(), sheet_);
  const std::vector<Rect> places = spread_over(room, static_cast<int>(cards.size()));
  for (std::size_t at = 0; at < cards.size(); ++at) draw_card(stage, places[at], cards[at]);
  if (hotspot(stage, "sheet", room, stage.say("close")) || stage.pressed("Escape")) {
    sheet_ = none;
    last_change_ = stage.now;
  }
}

void RoguesTable::draw_notice(Stage& stage, Rect box) const {
  const Rect card_box = Rect::around(box.middle(), box.w, std::min(box.h, 104.0F));
  const PieceId piece = playback_.is_playing() ? playback_.actor() : picked_;
  if (fault_) {
    draw_text_in(stage.say(*fault_), box, 16, theme::danger);
  } else if (pointed_ && stripes_of(*pointed_) != Stripes::basic) {
    draw_card(stage, card_box, card_of_instruction(*pointed_));
  } else if (piece != none) {
    draw_card(stage, card_box, card_of_piece(shown(), piece));
  } else if (!is_busy(stage.now)) {
    const Phrase prompt = prompt_for_viewer(scene_, asking_ ? asking_->prompt() : prompt_in(view_));
    const std::vector<Phrase> conditions = conditions_in(state_);
    if (!conditions.empty() && !scene_.outcome) {
      draw_text_in(stage.say(conditions[0]), box.cut_bottom(std::min(box.h * 0.45F, 28.0F)), 13,
                   hazard);
    }
    stage.prompt = prompt;
    draw_text_in(stage.say(prompt), box, 17, theme::ink);
  }
}

void RoguesTable::draw_controls(Stage& stage, const Layout& layout) {
  static const std::vector actions{Icon::undo, Icon::redo, Icon::resign};
  pointed_.reset();
  const bool is_behind_button = layout.actions.h == 0;
  const Rect row{layout.console.x, layout.console.y, layout.console.w,
                 std::min(layout.console.h, 56.0F)};
  if (!is_behind_button || shows_actions_)
    action_bar(stage, scene_, is_behind_button ? row : layout.actions, true, actions);
  if (is_behind_button && shows_actions_) {
    shows_actions_ = stage.intents.empty() || stage.intents.back().kind == "announce";
  } else if (playback_.is_playing()) {
    draw_pace(stage, row);
  } else if (is_busy(stage.now)) {
    draw_panel(layout.console, blended(iron, colour_of_seat(scene_.viewer), 0.2F),
               colour_of_seat(scene_.viewer));
    draw_text_in(stage.say(Phrase{"rogues.table.next"}.with("side", player_at(scene_.viewer))),
                 layout.console, 24, theme::ink);
  } else if (asking_ && may_move() && sheet_ == none) {
    asking_->draw(stage, layout, !is_recent(stage, last_change_));
    if (const std::optional<Move> answer = is_quick_ ? Move{Verb::quick} : asking_->answer())
      make(stage, *answer);
  } else if (!asking_ && may_move()) {
    write_program(stage, layout);
  }
}

void RoguesTable::draw_pace(Stage& stage, Rect box) {
  const Phrase speed = Phrase{"rogues.table.speed"}.with("times", playback_.speed());
  const bool hurries =
      button(stage, box.column(0, 2, 4), {"speed", stage.say(speed)}) || stage.pressed("s");
  const bool skips = button(stage, box.column(1, 2, 4), {"skip", stage.say("rogues.table.skip")}) ||
                     stage.pressed("Escape");
  // The second half of a double tap on Ready would land here.
  if ((!hurries && !skips) || stage.now - scene_.time < 300) return;
  if (hurries) playback_.change_speed();
  if (skips) playback_.skip();
  stage.intents.push_back({"pace", std::to_string(static_cast<int>(time_left(stage.now)))});
}

void RoguesTable::write_program(Stage& stage, const Layout& layout) {
  if (ImGui::IsMouseClicked(0) || !stage.keys.empty()) fault_.reset();
  const Console::Result result =
      console_.draw(stage, layout.console, state_, scene_.viewer, layout.is_roomy);
  pointed_ = result.pointed;
  if (stage.keys.empty() && is_recent(stage, last_change_)) return;
  Program& program = state_.crews[scene_.viewer].program;
  if (result.fault) {
    fault_ = result.fault;
    stage.intents.push_back({"announce", stage.say(*result.fault)});
  }
  if (result.draft) {
    program = *result.draft;
    forecast_.reset();
    ask_for(stage, {.verb = Verb::run, .program = program}, "draft");
  }
  // A second press of the key must not play the next round.
  if (result.is_ready && !is_recent(stage, last_change_))
    make(stage, {.verb = Verb::run, .program = program});
}

}  // namespace retro::ui::rogues_table

namespace retro {
ui::TableMaker rogues_table_maker() { return ui::make_table<ui::rogues_table::RoguesTable>; }
}  // namespace retro

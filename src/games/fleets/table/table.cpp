#include "games/fleets/table/table.hpp"

#include <utility>

#include "games/fleets/rules/words.hpp"
#include "games/fleets/table/cards.hpp"
#include "games/fleets/table/close_up.hpp"
#include "games/fleets/table/deck_picker.hpp"
#include "games/fleets/table/hint.hpp"
#include "games/fleets/table/panels.hpp"
#include "games/fleets/table/star_map.hpp"
#include "ui/hints.hpp"

namespace retro::ui::fleets_table {
namespace {

using What = Pick::What;

const std::vector<Icon>& match_actions() {
  static const std::vector icons{Icon::undo, Icon::redo, Icon::draw, Icon::resign};
  return icons;
}

/// A ship is picked, with nowhere chosen to go and nothing to shoot at. It must not hide the way
/// on.
bool has_idle_ship(const Orders& orders, const std::vector<Choice>& choices) {
  return orders.commanded() != nullptr && !orders.shot() && !orders.question() &&
         !orders.destination() &&
         std::ranges::count(choices, Choice::Step::aim, &Choice::step) == 0;
}

/// It cannot be put off.
bool is_forced_choice(const std::vector<Choice>& choices) {
  return !choices.empty() &&
         (choices[0].moves[0].verb == Verb::launch || choices[0].moves[0].verb == Verb::sweep);
}

void draw_roll(const DrawContext& context, Rect box) {
  context.motion.draw_dice(context.stage, box);
  context.stage.explain(box, "fleets.what.dice");
  if (hotspot(context.stage, "dice", box, context.stage.say("fleets.table.hand")))
    context.motion.put_dice_away();
}

}  // namespace

double FleetsTable::follow(const Shown& before, const std::vector<Event>& events) {
  before_ = before.view;
  if (view_.viewer != before_.viewer) {
    before_ = view_;
    opened_ = no_card;
    shows_piles_ = false;
    hand_page_ = 0;
  }
  orders_.offer(view_, !scene_.legal.empty());
  for (const Event& event : events) {
    if (event.what != Event::What::swept && event.site.card != no_card)
      orders_.look_at(event.site.place);
  }
  if (!hint_.empty() && hint_ != before.hint) {
    orders_.look_at(scene_of(view_.field, hint_.front()).value_or(orders_.focus()));
    wanted_card_ = hint_.front().card;
  }
  return motion_.start(events, scene_);
}

std::vector<Exhibit> FleetsTable::exhibits() const {
  std::vector<Exhibit> exhibits;
  exhibits.reserve(options_.content->cards.size());
  for (const Card& card : options_.content->cards) {
    const std::string kind{kind_ids[static_cast<int>(card.kind)]};
    exhibits.push_back({Phrase{"fleets.decks.kind." + kind}, card.title, face_in_words(card),
                        [&card](Point at, float radius) { draw_art(card, at, radius); }});
  }
  return exhibits;
}

void FleetsTable::draw(Stage& stage) {
  const View& view = orders_.view();
  if (view.field.content == nullptr) return;
  cursor_.follow_keys(stage);
  motion_.advance(stage);
  if (!palette()) draw_backdrop(stage.screen);
  if (view.field.phase == Phase::decks) {
    draw_deck_choice(stage);
  } else {
    draw_battle(stage, lay_out(stage.screen));
  }
  cursor_.draw(stage);
}

void FleetsTable::make(Stage& stage, const std::vector<Move>& moves) {
  for (const Move& move : moves) ask_for(stage, move);
}

void FleetsTable::draw_deck_choice(Stage& stage) {
  Rect room = Rect::around(stage.screen.middle(), std::min(stage.screen.w, 980.0F), stage.screen.h)
                  .inset(8, 6);
  room = Rect::around(room.middle(), room.w, std::min(room.h, room.w > room.h ? 620.0F : 900.0F));
  draw_plates(stage, room.cut_top(62, -14), orders_.view());
  Rect foot = room.cut_bottom(48, 8);
  const bool may_choose = orders_.may_move();
  action_bar(stage, scene_, foot.cut_right(std::min(foot.w * 0.4F, 240.0F), 5), true,
             {Icon::undo, Icon::resign});
  if (!may_choose) {
    stage.prompt = prompt_or_state(scene_, waiting_for(scene_.actors, "fleets.prompt.wait"));
    draw_text_in(stage.say(stage.prompt), room, 20, dim);
    return;
  }
  if (button(stage, foot, {"decks", stage.say("fleets.text.decks")}))
    stage.intents.push_back({"screen"});
  stage.prompt = prompt_for_viewer(scene_, Phrase{"fleets.table.decks"});
  draw_text_in(stage.say(stage.prompt), room.cut_top(room.h > 300 ? 44 : 28), 20, theme::ink);
  if (const auto move = draw_decks(stage, room, *options_.content, deck_page_))
    make(stage, orders_.choose({"", Phrase{}, {*move}}));
  for (const DeckList& list : options_.content->decks) {
    if (!hint_.empty() && hint_.front().deck == list.cards)
      hint_at_spot(stage, "deck." + list.title);
  }
}

void FleetsTable::draw_plates(Stage& stage, Rect box, const View& view) {
  for (const Seat seat : {0, 1}) {
    const Rect plate = box.column(seat, 2, 6);
    draw_plate(stage, scene_, view, seat, plate);
    if (seat == view.viewer && view.field.phase != Phase::decks &&
        hotspot(stage, "piles", plate, stage.say("fleets.table.deck"))) {
      shows_piles_ = true;
    }
  }
}

void FleetsTable::draw_battle(Stage& stage, const Layout& layout) {
  const bool had_sheet = has_sheet();
  const bool is_escaping = stage.pressed("Escape");
  if (had_sheet && (hotspot(stage, "sheet", stage.screen, stage.say("close")) || is_escaping ||
                    stage.pressed("Enter"))) {
    opened_ = no_card;
    shows_piles_ = false;
  }
  if (had_sheet) stage.activated.clear();
  if (is_escaping && !had_sheet) orders_.cancel();
  const Pick picked = orders_.picked();
  const bool was_rolling = motion_.is_rolling() && before_.field.phase != Phase::decks;
  landmarks_.clear();
  const DrawContext context{
      stage, was_rolling ? before_ : orders_.view(), orders_, motion_, opened_, landmarks_};
  draw_plates(stage, layout.plates, context.view);
  // In another theme, space is only a window.
  if (palette()) draw_backdrop(layout.map);
  draw_star_map(context, layout.map);
  draw_phases(stage, layout.phases, context.view.field);
  draw_dock(context, layout);
  draw_hand(context, layout.hand, hand_page_, std::exchange(wanted_card_, no_card));
  if (orders_.picked() != picked) choice_page_ = 0;
  draw_choices(stage, layout);
  Phrase prompt = orders_.prompt();
  if (scene_.is_shared && orders_.may_move()) prompt = addressed_to(scene_.viewer, prompt);
  prompt = prompt_or_state(scene_, prompt);
  draw_prompt(stage, layout.prompt, prompt);
  if (!stage.activated.empty() && stage.intents.empty())
    stage.intents.push_back({"announce", stage.say(prompt)});
  motion_.draw_on_map(stage, context.view.field, layout.map);
  if (!hint_.empty() && !was_rolling) {
    draw_hint(context, hint_.front());
    point_at_step(context, hint_);
  }
  const float top = layout.plates.max().y;
  if (!has_sheet()) return;
  draw_sheet(stage, {0, top, stage.screen.w, stage.screen.h - top});
  if (!hint_.empty()) point_at_spot(stage, "sheet");
}

void FleetsTable::draw_picked_card(const Stage& stage, Rect box, CardId card) const {
  const Field& field = orders_.view().field;
  const Pick& picked = orders_.picked();
  const bool is_unbuilt = orders_.picked_card() != no_card &&
                          (picked.what == What::card || picked.what == What::project);
  const Seat owner = is_unbuilt ? orders_.view().viewer : orders_.focus().seat;
  draw_face(stage, box, field.card(card), field.sides[owner].tracker);
}

void FleetsTable::draw_dock(const DrawContext& context, const Layout& layout) const {
  const CardId card = orders_.picked_card();
  const What what = orders_.picked().what;
  const Place focus = orders_.focus();
  if (layout.face.h > 0)
    draw_picked_card(context.stage, layout.face,
                     card != no_card ? card : orders_.view().field.world(focus).card);
  const std::optional<Move> shot = orders_.shot();
  const std::optional<Move>& question = orders_.question();
  if (shot) {
    draw_dial(context, layout.dock, *shot);
  } else if (question && question->verb == Verb::end) {
    draw_notice(context.stage, layout.dock, Phrase{"fleets.table.warning"},
                warnings_before_ending(orders_.view()), amber);
  } else if (layout.face.h == 0 && card != no_card &&
             (what == What::card || what == What::project)) {
    draw_picked_card(context.stage, layout.dock, card);
  } else if (context.view.field.has(focus)) {
    Rect dock = layout.dock;
    if (motion_.has_roll())
      draw_roll(context, dock.cut_top(std::clamp(dock.h * 0.28F, 38.0F, 72.0F), 3));
    draw_close_up(context, dock, focus);
  }
}

void FleetsTable::draw_ways_on(Stage& stage, Rect box, bool has_actions) {
  const bool is_live = !is_recent(stage, last_change_);
  if (!has_actions) {
    if (actions_toggle(stage, box.cut_left(theme::thumb, 4), shows_actions_) && is_live)
      shows_actions_ = !shows_actions_;
    if (shows_actions_) {
      action_bar(stage, scene_, box, true, match_actions());
      return;
    }
    action_bar(stage, scene_, box.cut_left(54, 4), is_live, {Icon::undo});
  }
  if (std::ranges::count(scene_.actions, "skip") > 0) {
    if (!button(stage, box, {"skip", stage.say("fleets.table.skip")}) || !is_live) return;
    stage.intents.push_back({"skip"});
    last_change_ = stage.now;
  }
  const std::vector<Choice> ways = orders_.ways_on();
  for (const Choice& way : ways) {
    const bool is_first = &way == &ways.front();
    const Rect place = &way == &ways.back() ? box : box.cut_left(box.w * 0.6F, 4);
    draw_way_on(stage, place, way, is_first);
  }
}

void FleetsTable::draw_way_on(Stage& stage, Rect box, const Choice& way, bool is_usual) {
  const Button look{way.name, stage.say(way.label), Icon::none, true,
                    is_usual ? colour_of_seat(scene_.viewer) : 0};
  if (!button(stage, box, look) || is_recent(stage, last_change_)) return;
  make(stage, orders_.choose(way));
  // The second half of a double tap must not skip a phase, or answer a warning.
  last_change_ = stage.now;
}

void FleetsTable::draw_choices(Stage& stage, const Layout& layout) {
  if (layout.actions.h > 0) action_bar(stage, scene_, layout.actions, true, match_actions());
  const std::vector<Choice> choices = orders_.choices();
  Rect box = layout.choices;
  if (choices.empty() && orders_.commanded() == nullptr) {
    if (orders_.picked().what == What::card &&
        button(stage, box.cut_left(theme::thumb, 4), {"cancel", "", Icon::cancel}))
      orders_.cancel();
    draw_ways_on(stage, box, layout.actions.h > 0);
    return;
  }
  shows_actions_ = false;
  const bool is_forced = is_forced_choice(choices);
  if (!is_forced && button(stage, box.cut_left(theme::thumb, 4), {"cancel", "", Icon::cancel})) {
    orders_.cancel();
    last_change_ = stage.now;
  }
  const bool is_waiting = !is_forced && has_idle_ship(orders_, choices);
  if (const std::vector<Choice> ways = orders_.ways_on(); is_waiting && !ways.empty())
    draw_way_on(stage, box.cut_right(choices.empty() ? box.w : box.w * 0.45F, 4), ways.front(),
                true);
  draw_choice_page(stage, box, choices, is_waiting ? 1 : 3);
}

void FleetsTable::draw_choice_page(Stage& stage, Rect box, const std::vector<Choice>& choices,
                                   int room) {
  const bool is_forced = is_forced_choice(choices);
  const auto count = static_cast<int>(choices.size());
  const int shown = is_forced || count <= room ? count : std::max(room - 1, 1);
  if (shown < count &&
      button(stage, box.cut_right(theme::thumb, 4), {"more-choices", "", Icon::next}))
    ++choice_page_;
  const bool is_live = !is_recent(stage, last_change_);
  for (int at = 0; at < shown; ++at) {
    const Choice& choice = choices[(choice_page_ * shown + at) % count];
    const Colour usual =
        &choice == &choices.front() && choice.step != Choice::Step::ask && !is_forced ? theme::go
                                                                                      : 0;
    const Button look{choice.name, stage.say(choice.label), Icon::none, true,
                      orders_.shot() || orders_.question() ? theme::danger : usual};
    if (!button(stage, box.column(at, shown, 4), look) || !is_live) continue;
    make(stage, orders_.choose(choice));
    last_change_ = stage.now;
  }
}

void FleetsTable::draw_sheet(Stage& stage, Rect room) const {
  std::erase_if(stage.spots,
                [](const Spot& spot) { return !spot.label.empty() && spot.name != "sheet"; });
  draw_veil(room, faded(space, 0.85F));
  if (stage.is_asked()) stage.notes->clear();
  const float width = std::min(room.w - 12, shows_piles_ ? 620.0F : 420.0F);
  if (shows_piles_) {
    draw_piles(stage, Rect::around(room.middle(), width, std::min(room.h - 12, 430.0F)),
               orders_.view());
  } else {
    draw_picked_card(stage, Rect::around(room.middle(), width, std::min(room.h - 12, 290.0F)),
                     opened_);
  }
}

}  // namespace retro::ui::fleets_table

namespace retro {
ui::TableMaker fleets_table_maker() { return ui::make_table<ui::fleets_table::FleetsTable>; }
}  // namespace retro

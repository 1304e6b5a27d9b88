#include "games/fleets/table/hint.hpp"

#include "games/fleets/rules/notation.hpp"
#include "games/fleets/rules/words.hpp"
#include "games/fleets/table/tokens.hpp"
#include "ui/hints.hpp"

namespace retro::ui::fleets_table {
namespace {

std::string orbit_spot(Place place, int orbital) {
  return place_text(place) + "/" + std::to_string(orbital + 1);
}

/// The names of the two ends of a move's arrow. The second is empty if it has none.
std::pair<std::string, std::string> ends_of(const Field& field, const Move& move) {
  const Ship* ship = field.ship(move.ship);
  const std::string place = move.place.index == none ? "" : place_text(move.place, move.upgrade);
  if (move.verb == Verb::burn) return {ship_text(move.ship), orbit_spot(ship->at, move.orbital)};
  if (move.verb == Verb::transfer)
    return {ship_text(move.ship), orbit_spot(move.place, field.card_at(move.place).outermost())};
  if (move.verb == Verb::attack) return {ship_text(move.ship), ship_text(move.target)};
  if (move.verb == Verb::fire) return {place, ship_text(move.target)};
  if (move.verb == Verb::launch)
    return {ship_text(field.launching), orbit_spot(field.ship(field.launching)->at, move.orbital)};
  if (ship != nullptr) return {ship_text(move.ship), place};
  if (move.verb == Verb::lay) return {"hand." + field.card(move.card).id, place};
  if (move.project == 0) return {place, ""};
  const std::string project = project_spot(field.mover, move.project);
  return place.empty() ? std::pair{project, place} : std::pair{place, project};
}

std::optional<Rect> box_of(const DrawContext& context, const std::string& name, bool is_close) {
  const auto spot =
      std::ranges::find(context.landmarks, is_close ? "close." + name : name, &Spot::name);
  return spot == context.landmarks.end() ? std::nullopt : std::optional{spot->box};
}

/// The button that makes or sets up the first of the moves, if there is one.
std::string button_for(const Orders& orders, const std::vector<Move>& moves) {
  std::vector<Choice> choices = orders.choices();
  if (choices.empty() && orders.commanded() == nullptr) choices = orders.ways_on();
  for (const Choice& choice : choices) {
    if (std::ranges::mismatch(choice.moves, moves).in1 == choice.moves.end()) return choice.name;
  }
  const std::optional<Move>& shot = orders.shot();
  if (!shot) return "";
  Move adjusted = *shot;
  adjusted.amount = moves.front().amount;
  if (adjusted != moves.front()) return "cancel";
  return adjusted.amount < shot->amount ? "less" : "more";
}

/// What is too small to press on the map is reached by its asset.
void point_at_place(const DrawContext& context, const std::string& name, Place place) {
  Stage& stage = context.stage;
  const std::string asset = place.index == none ? "" : place_text(place);
  const bool is_asset = name == asset;
  if (!is_asset && (point_at_spot(stage, "close." + name) || point_at_spot(stage, name))) return;
  if (const auto tile = box_of(context, asset, false)) {
    stage.spots.push_back({"pointer", Rect::around(tile->middle(), 24, 24)});
  } else {
    point_at_spot(stage, "button.more-cards");
  }
}

}  // namespace

void point_at_step(const DrawContext& context, const std::vector<Move>& moves) {
  const Orders& orders = context.orders;
  const Field& field = context.view.field;
  const Move& first = moves.front();
  const Move& last = moves.back();
  if (point_at_spot(context.stage, "button." + button_for(orders, moves))) return;
  const bool has_ship = first.ship != 0 && orders.commanded() == field.ship(first.ship);
  if (has_ship || (first.verb == Verb::lay && orders.picked_card() == first.card)) {
    const Place place =
        last.place.index == none ? scene_of(field, last).value_or(Place{}) : last.place;
    point_at_place(context, has_ship ? ends_of(field, last).second : place_text(place), place);
  } else if (!point_at_spot(context.stage, "button.cancel")) {
    point_at_place(context, ends_of(field, first).first, scene_of(field, first).value_or(Place{}));
  }
}

std::optional<Place> scene_of(const Field& field, const Move& move) {
  if (const Ship* ship = field.ship(move.verb == Verb::launch ? field.launching : move.ship))
    return ship->at;
  return field.has(move.place) ? std::optional{move.place} : std::nullopt;
}

void draw_hint(const DrawContext& context, const Move& move) {
  Stage& stage = context.stage;
  if (move.verb == Verb::next || move.verb == Verb::end) {
    hint_at_spot(stage, move.verb == Verb::next ? "button.next" : "button.end");
    return;
  }
  const auto [from, to] = ends_of(context.view.field, move);
  const bool is_close = box_of(context, from, true) && (to.empty() || box_of(context, to, true));
  auto start = box_of(context, from, is_close);
  if (!start) start = box_of(context, from, true);
  const auto end = box_of(context, to, is_close);
  if (start) draw_hint_frame(stage, from, *start);
  if (end) draw_hint_frame(stage, to, *end);
  if (start && end) draw_hint_arrow(start->middle(), end->middle());
}

}  // namespace retro::ui::fleets_table

// The buttons and the prompt that go with what is picked.

#include "games/fleets/rules/notation.hpp"
#include "games/fleets/rules/words.hpp"
#include "games/fleets/table/orders.hpp"

namespace retro::ui::fleets_table {
namespace {

using What = Pick::What;
using Step = Choice::Step;

/// A legal move under its own text, with short words.
Choice choice_of(const View& view, const Move& move) {
  const Field& field = view.field;
  const std::string name = move_text(*field.content, move);
  Phrase words = Phrase{"fleets.button." + name.substr(0, name.find(' ')) +
                        (move.verb == Verb::build && move.orbital != none ? ".reclaiming" : "")}
                     .with("orbital", move.orbital + 1)
                     .with("count", move.amount);
  if (move.verb == Verb::refit) words = Phrase{words}.with("card", field.card(move.card).title);
  if (move.verb == Verb::repair)
    words = Phrase{words}.with("target", part_name(field, move.place, move.upgrade));
  if (move.verb == Verb::fire)
    words = Phrase{words}.with("target", field.card(field.ship(move.target)->card).title);
  if (move.verb == Verb::build) {
    const int index = project_index(field.sides[field.mover], move.project);
    words = Phrase{words}
                .with("power", power_of(field, move))
                .with("card", field.card(view.own.face_down[index]).title);
  }
  const bool is_grave = move.verb == Verb::scuttle || move.verb == Verb::abandon;
  const Step direct = is_grave ? Step::ask : Step::make;
  return {name, words, {move}, move.verb == Verb::fire ? Step::aim : direct};
}

}  // namespace

std::vector<Choice> Orders::ship_choices(const Ship& ship) const {
  const Field& field = view_.field;
  if (destination_) {
    const Routes routes{field, ship};
    const int cost = routes.cost_to(*destination_);
    if (cost > field.delta_vee_of(ship)) return {};
    return {
        {"fly", Phrase{"fleets.button.fly"}.with("cost", cost), routes.moves_to(*destination_)}};
  }
  std::vector<Choice> choices;
  for (const Move& move : legal_) {
    if (move.ship != ship.id || move.verb == Verb::burn || move.verb == Verb::transfer) continue;
    if (move.verb != Verb::attack && move.verb != Verb::bombard) {
      choices.push_back(choice_of(view_, move));
      continue;
    }
    const std::string name = move.verb == Verb::attack ? "attack" : "bombard";
    if (move.amount == field.delta_vee_of(ship) &&
        std::ranges::count(choices, name, &Choice::name) == 0) {
      choices.push_back({name, Phrase{"fleets.button." + name}, {move}, Step::aim});
    }
  }
  return choices;
}

std::vector<Choice> Orders::work_choices() const {
  std::vector<Choice> choices;
  if (const std::vector<Move> work = work_at(focus_); !work.empty()) {
    choices.push_back({"build",
                       Phrase{"fleets.button.build.with"}
                           .with("place", place_name(view_.field, focus_))
                           .with("power", view_.field.card_at(focus_).power),
                       work});
  }
  for (const Move& move : legal_) {
    const bool is_here = move.place == focus_ || move.place.index == none;
    const bool is_about_it =
        picked_.what == What::card ? move.card == picked_.id : move.project == picked_.id;
    if (is_here && is_about_it && (move.verb != Verb::build || move.orbital != none))
      choices.push_back(choice_of(view_, move));
  }
  return choices;
}

std::vector<Choice> Orders::choices() const {
  if (shot_) return {{"shoot", Phrase{"fleets.button.shoot"}, {*shot_}}};
  if (question_) return {{"confirm", choice_of(view_, *question_).label, {*question_}}};
  if (const Ship* ship = commanded()) return ship_choices(*ship);
  if (is_own_work() && view_.field.launching == 0) return work_choices();
  std::vector<Choice> choices;
  for (const Move& move : legal_) {
    const bool is_forced = move.verb == Verb::launch ||
                           (move.verb == Verb::sweep && move.place == legal_.front().place);
    const bool is_picked = picked_.what == What::world ||
                           (picked_.what == What::upgrade && move.upgrade == picked_.id);
    const bool is_its =
        is_picked && move.place == picked_.place && move.ship == 0 && move.verb != Verb::lay;
    if (is_forced || is_its) choices.push_back(choice_of(view_, move));
  }
  std::ranges::stable_sort(choices, std::greater{},
                           [](const Choice& choice) { return choice.moves.front().amount; });
  return choices;
}

std::vector<Choice> Orders::ways_on() const {
  const Field& field = view_.field;
  std::vector<Choice> ways;
  if (is_legal({Verb::next})) {
    const Phase next =
        busy_phase_from(field, view_.own, static_cast<Phase>(static_cast<int>(field.phase) + 1));
    ways.push_back(
        {"next", Phrase{"fleets.button.next"}.with("phase", phase_name(next)), {{Verb::next}}});
  }
  if (is_legal({Verb::end})) {
    ways.push_back({"end",
                    Phrase{"fleets.button.end"},
                    {{Verb::end}},
                    warnings_before_ending(view_).empty() ? Step::make : Step::ask});
  }
  return ways;
}

Phrase Orders::phase_prompt() const {
  const auto can = [&](Verb verb) { return std::ranges::count(legal_, verb, &Move::verb) > 0; };
  const auto can_build = [&](CardId card) {
    return std::ranges::any_of(view_.field.places_of(view_.viewer),
                               [&](Place place) { return !lay_and_build(card, place).empty(); });
  };
  if (can(Verb::sweep)) return Phrase{"fleets.table.upkeep"};
  if (can(Verb::burn) || can(Verb::transfer) || can(Verb::attack) || can(Verb::bombard))
    return Phrase{"fleets.table.maneuvers"};
  if (can(Verb::fire)) return Phrase{"fleets.table.missiles"};
  if (can(Verb::research)) return Phrase{"fleets.table.research"};
  if (can(Verb::repair)) return Phrase{"fleets.table.repair"};
  if (can(Verb::complete)) return Phrase{"fleets.table.complete"};
  if (std::ranges::any_of(view_.own.hand, can_build)) return Phrase{"fleets.table.construction"};
  if (can(Verb::build)) return Phrase{"fleets.table.project"};
  if (can(Verb::lay)) return Phrase{"fleets.table.only-lay"};
  return Phrase{can(Verb::next) ? "fleets.table.go-on" : "fleets.table.end"};
}

Phrase Orders::work_prompt() const {
  const Field& field = view_.field;
  const Side& side = field.sides[view_.viewer];
  const Project* project =
      picked_.what == What::project ? &side.projects[project_index(side, picked_.id)] : nullptr;
  if (const auto obstacle = obstacle_to(view_, picked_card(), project)) return *obstacle;
  if (!is_own_work()) return Phrase{"fleets.table.later"};
  if (project != nullptr && is_legal({.verb = Verb::complete, .project = project->id}))
    return Phrase{"fleets.refused.paid"};
  if (project == nullptr && focus_.seat == view_.viewer &&
      is_redundant(field, focus_, field.card(picked_card())))
    return about_place("fleets.table.in-vain", field, focus_);
  if (!work_at(focus_).empty()) return about_place("fleets.table.builder", field, focus_);
  const auto can_work = [&](Place place) { return !work_at(place).empty(); };
  return Phrase{std::ranges::any_of(field.places_of(view_.viewer), can_work)
                    ? "fleets.table.other-builder"
                    : "fleets.table.no-builder"};
}

Phrase Orders::flight_prompt(const Ship& ship) const {
  const Field& field = view_.field;
  const int left = field.delta_vee_of(ship);
  if (!destination_)
    return Phrase{can_maneuver(field, ship) ? "fleets.table.ship" : "fleets.table.ship.dry"}
        .with("ship", field.card(ship.card).title)
        .with("left", left);
  const int cost = Routes{field, ship}.cost_to(*destination_);
  const bool is_adrift =
      cost == left && field.world(destination_->place).debris[destination_->orbital] > 0;
  const char* affordable = is_adrift ? "fleets.table.flight.debris" : "fleets.table.flight";
  return Phrase{cost > left ? "fleets.table.too-far" : affordable}
      .with("place", place_name(field, destination_->place))
      .with("orbital", destination_->orbital + 1)
      .with("cost", cost)
      .with("has", left)
      .with("left", left - cost);
}

Phrase Orders::prompt() const {
  const Field& field = view_.field;
  if (objection_) return *objection_;
  if (question_)
    return Phrase{"fleets.table.sure." +
                  std::string{question_->verb == Verb::end ? "end" : "lose"}};
  if (shot_)
    return Phrase{shot_->verb == Verb::fire ? "fleets.table.aim.missile" : "fleets.table.aim"};
  if (may_move_ && field.launching != 0) return Phrase{"fleets.table.launch"};
  if (const Ship* ship = commanded()) return flight_prompt(*ship);
  if (picked_.what == What::card ||
      (picked_.what == What::project && picked_.place.seat == view_.viewer))
    return work_prompt();
  if (!may_move_) return Phrase{"fleets.table.wait"}.with("side", player_at(field.mover));
  if (field.world({rival_of(field.mover), 0}).is_destroyed) return Phrase{"fleets.table.won"};
  return phase_prompt();
}

}  // namespace retro::ui::fleets_table

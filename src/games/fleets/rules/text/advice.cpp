// What a player would want to be told before it is too late.

#include <algorithm>

#include "games/fleets/rules/words.hpp"

namespace retro::fleets {
namespace {

/// Whether an untapped asset could still do anything in this turn.
bool could_work(const View& view, Place place) {
  Field field = view.field;
  for (auto phase = static_cast<int>(std::max(view.field.phase, Phase::research));
       phase < static_cast<int>(Phase::end); ++phase) {
    field.phase = static_cast<Phase>(phase);
    for (const Move& move : moves_in(field, view.own)) {
      if (move.verb != Verb::lay && move.place == place) return true;
      if (move.verb != Verb::lay || field.card_at(place).power == 0) continue;
      const Card& card = field.card(move.card);
      const bool is_here =
          move.place == place && (card.kind != Kind::ship || has_facility(field, place, card));
      if (card.kind == Kind::asset ? !is_blockaded(field, place) : is_here) return true;
    }
  }
  return false;
}

}  // namespace

std::vector<Phrase> warnings_before_ending(const View& view) {
  const Field& field = view.field;
  if (field.world({rival_of(field.mover), 0}).is_destroyed) return {};
  std::vector<Phrase> warnings;
  std::vector<Phrase> unused;
  for (const Place place : field.places_of(field.mover)) {
    if (is_ready(field.world(place)) && could_work(view, place))
      unused.push_back(place_name(field, place));
  }
  if (!unused.empty()) warnings.push_back(Phrase{"fleets.warning.unused"}.with("assets", unused));
  for (const Harm harm : debris_harm(field)) {
    const Ship& ship = *field.ship(harm.ship);
    const bool is_fatal = ship.damage + harm.damage >= field.card(ship.card).armor;
    warnings.push_back(
        about_ship(is_fatal ? "fleets.warning.fatal" : "fleets.warning.debris", field, ship)
            .with("damage", harm.damage));
  }
  if (view.options.auto_draw && field.quiet >= quiet_turns_to_draw)
    warnings.emplace_back("fleets.warning.draw");
  return warnings;
}

std::optional<Phrase> obstacle_to(const View& view, CardId card_id, const Project* project) {
  const Field& field = view.field;
  const Seat seat = view.viewer;
  const Card& card = field.card(card_id);
  std::vector<Place> hosts = field.places_of(seat);
  const auto none_left_with = [&](auto test) {
    std::erase_if(hosts,
                  [&](Place place) { return field.world(place).is_destroyed || !test(place); });
    return hosts.empty();
  };
  const bool is_paid =
      project != nullptr && project->counters >= cost_of(field, seat, *project, card);
  if (card.kind == Kind::asset) {
    if (is_paid || !none_left_with([&](Place place) {
          return field.card_at(place).power > 0 && !is_blockaded(field, place);
        }))
      return std::nullopt;
    return Phrase{"fleets.obstacle.blockade"};
  }
  const auto is_yard = [&](Place place) {
    return (project == nullptr || project->host == place.index) &&
           (card.kind != Kind::ship || has_facility(field, place, card));
  };
  if (!is_paid && none_left_with(is_yard)) {
    return Phrase{project != nullptr ? "fleets.obstacle.facility.here" : "fleets.obstacle.facility"}
        .with("class", class_name(card.ship_class));
  }
  const int spare = population_of(field, seat).spare();
  if (card.kind == Kind::ship && crew_of(field, seat, card) > spare) {
    return Phrase{"fleets.obstacle.population"}
        .with("crew", crew_of(field, seat, card))
        .with("spare", std::max(spare, 0));
  }
  if (project == nullptr && none_left_with([&](Place place) {
        return project_at(field.sides[seat], place.index, card.kind) == nullptr;
      })) {
    return Phrase{"fleets.obstacle.busy"};
  }
  return std::nullopt;
}

}  // namespace retro::fleets

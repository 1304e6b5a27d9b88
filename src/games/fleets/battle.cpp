// Maneuvers, and the harm that they do.

#include <algorithm>

#include "core/text.hpp"
#include "games/fleets/notation.hpp"
#include "games/fleets/referee.hpp"
#include "games/fleets/words.hpp"

namespace retro::fleets {

void Referee::fly(const Move& move) {
  Ship& ship = *field_.ship(move.ship);
  if (move.verb == Verb::burn) {
    ship.spent += burn_cost(field_, ship, move.orbital);
    ship.orbital = move.orbital;
  } else if (move.verb == Verb::transfer) {
    ship.spent += transfer_cost(field_, ship, move.place);
    ship.at = move.place;
    ship.orbital = field_.card_at(move.place).outermost();
  }
  const char* flight = move.verb == Verb::burn ? "fleets.burned" : "fleets.transferred";
  tell([&] {
    return about_ship(move.verb == Verb::scuttle ? "fleets.scuttled" : flight, field_, ship);
  });
  if (move.verb == Verb::scuttle) wreck(ship.id);
}

void Referee::refit(const Move& move) {
  Ship& ship = *field_.ship(move.ship);
  tell([&] {
    return about_ship("fleets.refitted", field_, ship).with("card", field_.card(move.card).name);
  });
  *std::ranges::find(own().hand, move.card) = ship.card;
  ship = {
      .id = ship.id, .card = move.card, .owner = ship.owner, .at = ship.at, .is_refitted = true};
}

void Referee::shoot(const Move& move) {
  const Shot shot = shot_of(field_, move);
  std::vector<std::string> rolls(shot.dice);
  int hits = 0;
  for (std::string& written : rolls) {
    const int roll = chance_.roll(die_sides);
    hits += shot.hits_with(roll) ? 1 : 0;
    written = std::to_string(roll);
  }
  const int damage = shot.damage_from(hits);
  Ship* ship = field_.ship(move.ship);
  tell([&] {
    return about_place(move.verb == Verb::bombard ? "fleets.bombarded" : "fleets.attacked", field_,
                       ship != nullptr ? ship->at : move.place)
        .with("shooter", ship != nullptr ? ship_name(field_, *ship)
                                         : part_name(field_, move.place, move.upgrade))
        .with("target", target_name(field_, move))
        .with("move", move_text(*field_.content, move))
        .with("dice", joined(rolls, " "))
        .with("faces", shot.faces)
        .with("needed", hit_name(shot))
        .with("damage", damage);
  });
  if (ship != nullptr) {
    ship->spent += move.amount;
    if (move.verb == Verb::attack) ship->attacks = std::min(ship->attacks + 1, most_counted);
  } else {
    field_.world(move.place).upgrades[move.upgrade].has_fired = true;
  }
  if (move.verb == Verb::bombard) {
    hurt_asset(move.place, move.upgrade, damage);
  } else {
    hurt_ship(move.target, damage);
  }
}

void Referee::hurt_ship(int id, int damage) {
  Ship& ship = *field_.ship(id);
  ship.damage += damage;
  if (ship.damage < field_.card(ship.card).armor) return;
  tell([&] { return about_ship("fleets.wrecked", field_, ship); });
  wreck(id);
}

void Referee::wreck(int id) {
  const auto ship = std::ranges::find(field_.ships, id, &Ship::id);
  ++field_.world(ship->at).debris[ship->orbital];
  field_.ships.erase(ship);
}

void Referee::hurt_asset(Place place, int upgrade, int damage) {
  World& world = field_.world(place);
  if (upgrade == none) {
    world.damage += damage;
  } else {
    Upgrade& hit = world.upgrades[upgrade];
    hit.damage += damage;
    if (hit.damage < field_.card(hit.card).resistance) return;
    tell([&] {
      return about_place("fleets.razed", field_, place)
          .with("target", part_name(field_, place, upgrade));
    });
    state_.secrets[place.seat].removed.push_back(hit.card);
    world.upgrades.erase(world.upgrades.begin() + upgrade);
  }
  // Losing an upgrade may have lowered the resistance to the damage already done.
  if (world.damage >= resistance_at(field_, place)) destroy_asset(place);
}

void Referee::destroy_asset(Place place) {
  tell([&] {
    return about_place("fleets.razed", field_, place).with("target", place_name(field_, place));
  });
  World& world = field_.world(place);
  std::vector<CardId>& removed = state_.secrets[place.seat].removed;
  for (const Upgrade& upgrade : world.upgrades) removed.push_back(upgrade.card);
  const std::vector<Project>& projects = field_.sides[place.seat].projects;
  for (auto index = static_cast<int>(projects.size()) - 1; index >= 0; --index) {
    if (projects[index].host == place.index) removed.push_back(take_project(place.seat, index));
  }
  world = {.card = world.card, .is_destroyed = true, .debris = world.debris};
  field_.quiet = 0;
}

void Referee::suffer_debris() {
  // It is all counted first, so that new debris hurts nobody in the same step.
  for (const Harm harm : debris_harm(field_)) {
    tell([&] {
      return about_ship("fleets.struck", field_, *field_.ship(harm.ship))
          .with("damage", harm.damage);
    });
    hurt_ship(harm.ship, harm.damage);
  }
}

}  // namespace retro::fleets

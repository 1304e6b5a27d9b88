// Maneuvers, and the harm that they do.

#include <algorithm>

#include "games/fleets/rules/referee.hpp"

namespace retro::fleets {

void Referee::fly(const Move& move) {
  Ship& ship = *field_.ship(move.ship);
  const auto pay = [&](int cost) {
    ship.spent += cost;
    if (cost == 0) ship.free_burns = std::min(ship.free_burns + 1, most_counted);
  };
  if (move.verb == Verb::burn) {
    pay(burn_cost(field_, ship, move.orbital));
    ship.orbital = move.orbital;
  } else if (move.verb == Verb::transfer) {
    pay(transfer_cost(field_, ship, move.place));
    ship.at = move.place;
    ship.orbital = field_.card_at(move.place).outermost();
  }
  const What flight = move.verb == Verb::burn ? What::burned : What::transferred;
  tell([&] { return about(move.verb == Verb::scuttle ? What::scuttled : flight, ship); });
  if (move.verb == Verb::scuttle) wreck(ship.id);
}

void Referee::refit(const Move& move) {
  Ship& ship = *field_.ship(move.ship);
  tell([&] { return with(about(What::refitted, ship), move.card); });
  *std::ranges::find(own().hand, move.card) = ship.card;
  ship = {
      .id = ship.id, .card = move.card, .owner = ship.owner, .at = ship.at, .is_refitted = true};
}

void Referee::shoot(const Move& move) {
  const Shot shot = shot_of(field_, move);
  std::vector<int> rolls(shot.dice);
  int hits = 0;
  for (int& roll : rolls) {
    roll = chance_.roll(die_sides);
    hits += shot.hits_with(roll) ? 1 : 0;
  }
  const int damage = shot.damage_from(hits);
  Ship* ship = field_.ship(move.ship);
  tell([&] {
    const bool is_bombing = move.verb == Verb::bombard;
    return Event{
        .what = is_bombing ? What::bombarded : What::attacked,
        .site = figure_at(field_, ship != nullptr ? ship->at : move.place),
        .actor = ship != nullptr ? figure_of(*ship) : figure_at(field_, move.place, move.upgrade),
        .target = is_bombing ? figure_at(field_, move.place, move.upgrade)
                             : figure_of(*field_.ship(move.target)),
        .amount = damage,
        .dice = rolls,
        .faces = shot.faces};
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
  tell([&] { return about(What::wrecked, ship); });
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
    tell([&] { return about_part(What::razed, place, upgrade); });
    state_.secrets[place.seat].removed.push_back(hit.card);
    world.upgrades.erase(world.upgrades.begin() + upgrade);
  }
  // Losing an upgrade may have lowered the resistance to the damage already done.
  if (world.damage >= resistance_at(field_, place)) destroy_asset(place);
}

void Referee::destroy_asset(Place place) {
  tell([&] { return about_part(What::razed, place, none); });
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
    tell([&] { return about(What::struck, *field_.ship(harm.ship), harm.damage); });
    hurt_ship(harm.ship, harm.damage);
  }
}

}  // namespace retro::fleets

#include "games/fleets/computer/chart.hpp"

#include "core/numbers.hpp"

namespace retro::fleets {

Chart::Chart(const Field& field)
    : field_(field),
      places_(field.places()),
      orbits_(places_.size() * most_orbitals),
      fares_(field.ships.size() * orbits_),
      damage_(field.ships.size() * field.ships.size(), -1) {
  routes_.reserve(field.ships.size());
  int most_delta_vee = 0;
  for (const Ship& ship : field.ships) {
    most_delta_vee = std::max(most_delta_vee, field.card(ship.card).delta_vee);
    const Routes& routes = routes_.emplace_back(field, ship);
    for (const Place place : places_) {
      const Card& card = field.card_at(place);
      int* fares = &fares_[index_of(ship) * orbits_ + index_of({place, 0})];
      const int first = place == ship.at ? ship.orbital : card.outermost();
      fares[first] = routes.cost_to({place, first});
      for (int at = first - 1; at >= 0; --at)
        fares[at] = fares[at + 1] + routes.price(card.orbitals[at]);
      for (int at = first + 1; at <= card.outermost(); ++at)
        fares[at] = fares[at - 1] + routes.price(card.orbitals[at]);
    }
  }
  fire_.assign((most_delta_vee + 1) * orbits_, -1);
}

/// The most that a ship could expect to do, flying there first if need be.
float Chart::best_damage(const Ship& attacker, bool is_rested, const Ship& target) const {
  const Card& card = field_.card(attacker.card);
  const int limit = card.ability(Does::attack_limit).amount;
  if (!is_rested && (attacker.is_refitted || (limit > 0 && attacker.attacks >= limit))) return 0;
  const int delta_vee = card.delta_vee - (is_rested ? 0 : attacker.spent);
  int best = 0;
  Ship there = attacker;
  for (there.orbital = field_.card_at(target.at).outermost(); there.orbital >= 0; --there.orbital) {
    const int left = delta_vee - fare(attacker, {target.at, there.orbital});
    if (left < 1) continue;
    const Shot one_big = attack_shot(field_, there, target, left);
    const Shot many_small = attack_shot(field_, there, target, 1);
    best = std::max({best, one_big.dice * one_big.faces,
                     limit > 0 ? 0 : many_small.dice * many_small.faces * left});
  }
  return real(best) / die_sides;
}

float Chart::help_against(const Ship& target, const Ship& apart) {
  float help = 0;
  for (const Ship& ship : field_.ships) {
    if (ship.owner == target.owner || ship.id == apart.id) continue;
    float& damage = damage_[index_of(target) * field_.ships.size() + index_of(ship)];
    if (damage < 0) damage = best_damage(ship, false, target);
    help += damage;
  }
  return help;
}

float Chart::fire_on(const Ship& ship) {
  float& fire =
      fire_[std::max(field_.delta_vee_of(ship), 0) * orbits_ + index_of({ship.at, ship.orbital})];
  if (fire >= 0) return fire;
  fire = 0;
  for (const Ship& enemy : field_.ships) {
    if (enemy.owner != ship.owner) fire += best_damage(enemy, true, ship);
  }
  for (const Upgrade& upgrade : field_.world(ship.at).upgrades) {
    if (ship.at.seat != ship.owner)
      fire += real(missile_shot(field_, upgrade, ship).faces) / die_sides;
  }
  return fire;
}

}  // namespace retro::fleets

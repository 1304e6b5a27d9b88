#include "games/fleets/computer/strategy.hpp"

#include <algorithm>

namespace retro::fleets {
namespace {

constexpr float missile_strength = 2;
/// The share of its strength that a defender lends from another asset.
constexpr float help_from_afar = 0.6F;

float defence_of(const Field& field, Place place) {
  float defence = 0;
  for (const Ship& ship : field.ships) {
    if (ship.owner == place.seat)
      defence += strength_of(field.card(ship.card)) * (ship.at == place ? 1 : help_from_afar);
  }
  return defence + missile_strength * real(missiles_at(field, place));
}

struct Force {
  /// Of the ships that are there, or could be in this turn.
  float ready = 0;
  float present = 0;
  float whole = 0;
  float bombing = 0;
};

Force force_against(const Field& field, Place place) {
  Force force;
  for (const Ship& ship : field.ships) {
    if (ship.owner != field.mover) continue;
    const Routes routes{field, ship};
    const int lowest = lowest_reach(field, ship, routes, place);
    if (lowest == none) continue;
    const float strength = strength_of(field.card(ship.card));
    const bool is_there = ship.at == place;
    force.whole += strength;
    force.present += is_there ? strength : 0;
    if (is_there ||
        routes.cost_to({place, field.card_at(place).outermost()}) <= field.delta_vee_of(ship))
      force.ready += strength;
    force.bombing += bombing_rate(field, ship, {place, lowest});
  }
  return force;
}

/// The mover's asset that has most to lose to the bombers in orbit there.
std::optional<Place> besieged(const Field& field) {
  std::optional<Place> worst;
  for (const Ship& ship : field.ships) {
    if (ship.owner == field.mover || ship.at.seat != field.mover ||
        field.world(ship.at).is_destroyed)
      continue;
    if (field.card(ship.card).bombardment == 0) continue;
    if (!worst || worth_of_target(field, ship.at, none) > worth_of_target(field, *worst, none))
      worst = ship.at;
  }
  return worst;
}

}  // namespace

int lowest_reach(const Field& field, const Ship& ship, const Routes& routes, Place place) {
  const Card& world = field.card_at(place);
  const int delta_vee = field.card(ship.card).delta_vee;
  const int cheapest_toll = std::ranges::min(world.track) + ability_at(field, place, Does::screen);
  if (ship.at != place && routes.price(cheapest_toll) > delta_vee) return none;
  int orbital = ship.at == place ? ship.orbital : world.outermost();
  while (orbital > 0 && routes.price(world.orbitals[orbital - 1]) <= delta_vee) --orbital;
  return orbital;
}

float bombing_rate(const Field& field, Ship ship, Orbit orbit) {
  const Card& card = field.card(ship.card);
  if (card.bombardment <= orbit.orbital) return 0;
  ship.at = orbit.place;
  ship.orbital = orbit.orbital;
  Shot shot = bombardment_shot(field, ship, none, card.delta_vee);
  // The fortifications are about as hard to hit as the asset will be without them.
  if (ability_at(field, orbit.place, Does::fortify) > 0)
    shot.faces = std::max(die_sides - field.card_at(orbit.place).resistance, 0);
  shot.absorbed = std::min(shot.absorbed, 1);
  shot.to_destroy = shot.dice * shot.damage_a_hit;
  return static_cast<float>(odds_of(shot).mean_damage());
}

bool can_invade(const Field& field, Seat seat, CardId card) {
  const Ship ship{0, card, seat, {seat, 0}};
  return lowest_reach(field, ship, {field, ship}, {rival_of(seat), 0}) != none;
}

float siege_power(const Field& field, Seat seat, CardId card) {
  if (field.card(card).bombardment == 0) return 0;
  const Ship ship{0, card, seat, {seat, 0}};
  const Place home{rival_of(seat), 0};
  const int lowest = lowest_reach(field, ship, {field, ship}, home);
  return lowest == none ? 0 : bombing_rate(field, ship, {home, lowest});
}

bool can_besiege(const Field& field) {
  float power = 0;
  for (const Ship& ship : field.ships)
    power += ship.owner == field.mover ? siege_power(field, ship.card) : 0;
  return power >= 1.5F + 0.1F * real(field.quiet);
}

bool is_stuck(const Field& field) { return field.quiet >= 4 && !can_besiege(field); }

Campaign campaign_for(const Field& field, const Secrets& own, const Doctrine& doctrine) {
  if (doctrine.goal && !field.world(*doctrine.goal).is_destroyed)
    return {*doctrine.goal, doctrine.goal->seat != field.mover};
  // Waiting pays only while the fleet still grows, and a quiet game is heading for a draw.
  const bool is_grown = own.deck.empty() && population_of(field, field.mover).spare() < 2;
  // Bombers that come one by one achieve nothing against a guarded Homeworld.
  const bool is_guarded = ability_at(field, {rival_of(field.mover), 0}, Does::guard) > 0;
  const float wanted =
      is_guarded ? 2 * doctrine[Knack::odds_if_guarded] : doctrine[Knack::odds] / 2;
  const float odds = std::max(wanted * (is_grown ? 0.8F : 1) - 0.06F * real(field.quiet), 0.0F);
  const std::optional<Place> siege = besieged(field);
  Campaign best{siege.value_or(Place{field.mover, 0})};
  float best_promise =
      siege ? worth_of_target(field, *siege, none) * doctrine[Knack::relief] / 5 : 0;
  for (const Place place : field.places_of(rival_of(field.mover))) {
    if (field.world(place).is_destroyed) continue;
    const Force force = force_against(field, place);
    const float needed = odds * defence_of(field, place);
    // Those who are there already hold on at worse odds, since leaving is dangerous too.
    const bool is_strong =
        force.ready + force.present / 2 >= std::min(needed, force.whole * 0.8F) &&
        force.whole + force.present / 2 >= needed;
    const float beyond_repair =
        force.bombing - (place.index == 0 ? 0.6F * doctrine[Knack::home_repairs] : 0);
    if (!is_strong || force.whole == 0) continue;
    // Ships that can do an asset no lasting harm can still keep it from building other assets.
    float promise = 0.03F * doctrine[Knack::blockades] * real(field.card_at(place).power) -
                    0.02F * real(field.quiet);
    if (beyond_repair > 0) {
      const float turns =
          3 - 2 * force.present / force.whole +
          real(resistance_at(field, place) - field.world(place).damage) / beyond_repair;
      promise = std::max(promise, 0.0F) + worth_of_target(field, place, none) *
                                              (place.index == 0 ? 1 : doctrine[Knack::raiding]) /
                                              turns;
    }
    if (promise <= best_promise) continue;
    best = {place, true};
    best_promise = promise;
  }
  return best;
}

}  // namespace retro::fleets

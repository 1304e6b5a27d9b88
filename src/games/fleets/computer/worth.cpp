#include "games/fleets/computer/worth.hpp"

#include <algorithm>
#include <numeric>

namespace retro::fleets {

float strength_of(const Card& ship) {
  return (real(ship.accuracy) + 0.5F) * real(ship.armor + 1) * real(ship.delta_vee + 3) / 18;
}

float worth_of_ship(const Card& ship) {
  return 1.5F + strength_of(ship) + 0.5F * real(ship.bombardment * ship.delta_vee);
}

float worth_of_asset(const Card& asset) {
  return asset.kind == Kind::homeworld ? 120 : real(3 + asset.power + 2 * asset.population);
}

float worth_of_target(const Field& field, Place place, int upgrade) {
  if (upgrade == none) return worth_of_asset(field.card_at(place));
  const Card& card = field.card(field.world(place).upgrades[upgrade].card);
  if (card.ability(Does::fortify).amount > 0) return 0.6F * worth_of_asset(field.card_at(place));
  return card.ability(Does::missiles).amount > 0 ? 9.0F : 2.0F;
}

int missiles_at(const Field& field, Place place) {
  return static_cast<int>(
      std::ranges::count_if(field.world(place).upgrades, [&](const Upgrade& upgrade) {
        return field.card(upgrade.card).ability(Does::missiles).amount > 0;
      }));
}

int depth_of(const Card& asset) {
  return std::accumulate(asset.orbitals.begin() + 1, asset.orbitals.end(), 0);
}

int yards_for(const Field& field, Seat seat, const Card& ship) {
  int yards = 0;
  for (Place place{seat, 0}; field.has(place); ++place.index) {
    const bool works = !field.world(place).is_destroyed && field.card_at(place).power > 0;
    yards += works && has_facility(field, place, ship) ? 1 : 0;
  }
  return yards;
}

float fortune_of(const Field& field, Seat seat) {
  float fortune = 0;
  for (const Place place : field.places_of(seat)) {
    const World& world = field.world(place);
    if (world.is_destroyed) continue;
    const float wear = real(world.damage) / real(resistance_at(field, place));
    fortune += worth_of_asset(field.card(world.card)) * (1 - wear / 2) +
               3 * static_cast<float>(world.upgrades.size());
  }
  for (const Ship& ship : field.ships) {
    if (ship.owner == seat) fortune += worth_of_ship(field.card(ship.card));
  }
  for (const Project& project : field.sides[seat].projects) fortune += real(project.counters);
  return fortune;
}

}  // namespace retro::fleets

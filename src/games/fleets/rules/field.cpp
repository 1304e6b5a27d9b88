#include "games/fleets/rules/field.hpp"

#include <algorithm>
#include <numeric>

namespace retro::fleets {
namespace {

bool adds_up(const Field& field, Does does) {
  using enum Does;
  return !field.rulings.are_old && (does == sweep || does == fortify || does == screen ||
                                    does == ship_discount || does == asset_discount);
}

int combined(const Field& field, Does does, int first, int second) {
  return adds_up(field, does) ? first + second : std::max(first, second);
}

}  // namespace

const Ship* Field::ship(int id) const {
  const auto found = std::ranges::find(ships, id, &Ship::id);
  return found == ships.end() ? nullptr : &*found;
}

Ship* Field::ship(int id) {
  const auto found = std::ranges::find(ships, id, &Ship::id);
  return found == ships.end() ? nullptr : &*found;
}

std::vector<Place> Field::places_of(Seat seat) const {
  std::vector<Place> list(sides[seat].worlds.size());
  for (int index = 0; index < std::ssize(list); ++index) list[index] = {seat, index};
  return list;
}

std::vector<Place> Field::places() const {
  std::vector<Place> list = places_of(0);
  const std::vector<Place> others = places_of(1);
  list.insert(list.end(), others.begin(), others.end());
  return list;
}

int ability_at(const Field& field, Place place, Does does, Classes classes) {
  const World& world = field.world(place);
  if (world.is_destroyed) return 0;
  const auto amount_on = [&](CardId card) {
    const Ability& ability = field.card(card).ability(does);
    return classes == 0 || (ability.classes & classes) != 0 ? ability.amount : 0;
  };
  int amount = amount_on(world.card);
  for (const Upgrade& upgrade : world.upgrades)
    amount = combined(field, does, amount, amount_on(upgrade.card));
  return amount;
}

int ability_of(const Field& field, Seat seat, Does does, Classes classes) {
  int amount = 0;
  for (Place place{seat, 0}; field.has(place); ++place.index) {
    amount = std::max(amount, ability_at(field, place, does, classes));
  }
  return amount;
}

bool is_redundant(const Field& field, Place place, const Card& upgrade) {
  for (std::size_t at = 0; at < ability_ids.size(); ++at) {
    const auto does = static_cast<Does>(at);
    const Ability& ability = upgrade.ability(does);
    if (ability.amount == 0) continue;
    const bool repeats = does == Does::missiles || adds_up(field, does) ||
                         (does == Does::reclaim && !field.rulings.are_old);
    const bool is_printed =
        does == Does::facility && (ability.classes & ~field.card_at(place).facilities) == 0;
    const int had = does == Does::spy ? ability_of(field, place.seat, does)
                                      : ability_at(field, place, does, ability.classes);
    if (repeats || (!is_printed && had < ability.amount)) return false;
  }
  return upgrade.kind == Kind::upgrade;
}

int debris_reclaimed_at(const Field& field, Place place) {
  const auto reclaims = [&](const Upgrade& upgrade) {
    return field.card(upgrade.card).ability(Does::reclaim).amount > 0;
  };
  const auto copies =
      static_cast<int>(std::ranges::count_if(field.world(place).upgrades, reclaims));
  return field.rulings.are_old ? 1 : std::max(std::min(copies, debris_at(field, place)), 1);
}

int resistance_at(const Field& field, Place place) {
  return field.card_at(place).resistance + ability_at(field, place, Does::fortify);
}

bool has_facility(const Field& field, Place place, const Card& ship) {
  return (field.card_at(place).facilities & ship.class_bit()) != 0 ||
         ability_at(field, place, Does::facility, ship.class_bit()) > 0;
}

bool is_blockaded(const Field& field, Place place) {
  return std::ranges::any_of(
      field.ships, [&](const Ship& ship) { return ship.at == place && ship.owner != place.seat; });
}

int debris_at(const Field& field, Place place) {
  const auto& debris = field.world(place).debris;
  return std::accumulate(debris.begin(), debris.end(), 0);
}

bool is_ready(const World& world) { return !world.is_destroyed && !world.is_tapped; }

int toll_at(const Field& field, Place place) {
  return field.card_at(place).track[field.sides[place.seat].tracker] +
         ability_at(field, place, Does::screen);
}

int burn_discount(const Field& field, const Ship& ship) {
  return ability_of(field, ship.owner, Does::cheap_burns, field.card(ship.card).class_bit());
}

int burn_cost(const Field& field, const Ship& ship, int orbital) {
  return std::max(field.card_at(ship.at).orbitals[orbital] - burn_discount(field, ship),
                  least_burn(field));
}

int transfer_cost(const Field& field, const Ship& ship, Place to) {
  return std::max(toll_at(field, to) - burn_discount(field, ship), least_burn(field));
}

bool can_maneuver(const Field& field, const Ship& ship) {
  if (ship.is_refitted) return false;
  if (field.delta_vee_of(ship) > 0) return true;
  const int outermost = field.card_at(ship.at).outermost();
  for (const int next : {ship.orbital - 1, ship.orbital + 1}) {
    if (next >= 0 && next <= outermost && burn_cost(field, ship, next) == 0) return true;
  }
  return ship.orbital == outermost && std::ranges::any_of(field.places(), [&](Place to) {
           return to != ship.at && transfer_cost(field, ship, to) == 0;
         });
}

std::vector<Harm> debris_harm(const Field& field) {
  std::vector<Harm> harm;
  for (const Ship& ship : field.ships) {
    const int debris = field.world(ship.at).debris[ship.orbital];
    if (ship.owner == field.mover && field.delta_vee_of(ship) == 0 && debris > 0)
      harm.push_back({ship.id, debris});
  }
  return harm;
}

Population population_of(const Field& field, Seat seat) {
  Population population;
  for (const World& world : field.sides[seat].worlds) {
    if (!world.is_destroyed) population.housed += field.card(world.card).population;
  }
  for (const Ship& ship : field.ships) {
    if (ship.owner == seat) population.used += crew_of(field, seat, field.card(ship.card));
  }
  return population;
}

int crew_of(const Field& field, Seat seat, const Card& ship) {
  return std::max(ship.population - ability_of(field, seat, Does::lighter_crews, ship.class_bit()),
                  0);
}

int cost_of(const Field& field, Seat seat, const Project& project, const Card& card) {
  int discount =
      project.kind == Kind::ship ? ability_at(field, {seat, project.host}, Does::ship_discount) : 0;
  for (const int helper : project.helpers) {
    discount = combined(field, Does::asset_discount, discount,
                        ability_at(field, {seat, helper}, Does::asset_discount));
  }
  return std::max(card.cost - discount, 1);
}

int project_index(const Side& side, int id) {
  const auto found = std::ranges::find(side.projects, id, &Project::id);
  return found == side.projects.end() ? none : static_cast<int>(found - side.projects.begin());
}

int next_project_id(const Side& side) {
  int id = 1;
  while (project_index(side, id) != none) ++id;
  return id;
}

const Project* project_at(const Side& side, int host, Kind kind) {
  const auto found = std::ranges::find_if(side.projects, [&](const Project& project) {
    return project.host == host && project.kind == kind;
  });
  return found == side.projects.end() ? nullptr : &*found;
}

}  // namespace retro::fleets

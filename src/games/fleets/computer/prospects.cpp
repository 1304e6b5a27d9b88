#include "games/fleets/computer/prospects.hpp"

#include <cmath>
#include <numeric>

#include "games/fleets/computer/strategy.hpp"
#include "games/fleets/computer/weights.hpp"
#include "search/odds.hpp"

namespace retro::fleets {
namespace {

struct Fleet {
  float strength = 0;
  /// The damage a turn that it could come to do to the other Homeworld, and that it can do now.
  float siege = 0;
  float bombing = 0;
  float besieging = 0;
  float at_home = 0;
  float aloft = 0;
};

Fleet fleet_of(const Field& field, Seat seat) {
  const Place prey{rival_of(seat), 0};
  Fleet fleet;
  for (const Ship& ship : field.ships) {
    if (ship.owner != seat) continue;
    const float strength = strength_of(field.card(ship.card));
    const int lowest = lowest_reach(field, ship, {field, ship}, prey);
    const float siege = lowest == none ? 0 : bombing_rate(field, ship, {prey, lowest});
    fleet.strength += strength;
    fleet.siege += siege;
    if (ship.at == prey) {
      fleet.bombing += bombing_rate(field, ship, {prey, ship.orbital});
      fleet.besieging += siege;
    }
    if (ship.at == Place{seat, 0}) fleet.at_home += strength;
    if (ship.orbital == field.card_at(ship.at).outermost()) fleet.aloft += strength;
  }
  return fleet;
}

std::array<float, features_a_side> features_of_side(const State& state, Seat seat) {
  const Field& field = state.field;
  const Place home{seat, 0};
  float power = 0;
  float free_power = 0;
  float missiles = 0;
  for (Place place = home; field.has(place); ++place.index) {
    if (field.world(place).is_destroyed) continue;
    power += real(field.card_at(place).power);
    free_power += is_blockaded(field, place) ? 0 : real(field.card_at(place).power);
  }
  for (const Upgrade& upgrade : field.world(home).upgrades) {
    missiles += field.card(upgrade.card).ability(Does::missiles).amount > 0 ? 1 : 0;
  }
  int counters = 0;
  for (const Project& project : field.sides[seat].projects) counters += project.counters;
  const Secrets& own = state.secrets[seat];
  const Fleet fleet = fleet_of(field, seat);
  const float housed = real(population_of(field, seat).housed);
  const float cards = real(static_cast<int>(own.hand.size() + own.deck.size()));
  const int resistance = resistance_at(field, home);
  const Place prey{rival_of(seat), 0};
  const float prey_left = real(std::max(resistance_at(field, prey) - field.world(prey).damage, 1));
  return {std::sqrt(power),
          std::sqrt(free_power),
          std::sqrt(housed),
          std::sqrt(housed * cards) / 4,
          std::sqrt(cards) / 2,
          std::sqrt(real(static_cast<int>(own.hand.size()))),
          real(counters) / 4,
          missiles,
          real(resistance - 4),
          -real(field.world(home).damage) / real(resistance),
          real(ability_at(field, home, Does::guard)) / 2,
          real(ability_at(field, home, Does::cheap_burns)),
          real(field.card_at(home).power) / 4,
          std::sqrt(fleet.strength),
          std::sqrt(fleet.siege),
          std::sqrt(fleet.besieging / prey_left),
          std::min(fleet.bombing / prey_left, 2.0F),
          std::sqrt(fleet.at_home),
          std::sqrt(fleet.aloft),
          fleet.strength / 10};
}

}  // namespace

std::array<float, feature_count> features_of(const State& state) {
  std::array<float, feature_count> features{};
  std::ranges::copy(features_of_side(state, state.field.mover), features.begin());
  std::ranges::transform(features_of_side(state, rival_of(state.field.mover)),
                         features.begin() + features_a_side, std::negate{});
  features.back() = 1;
  return features;
}

float prospects_of(const State& state, Seat seat) {
  const Field& field = state.field;
  float for_mover = field.world({rival_of(field.mover), 0}).is_destroyed ? 1 : 0.5F;
  if (field.phase != Phase::over) {
    const auto features = features_of(state);
    const float log_odds = std::inner_product(features.begin(), features.end(),
                                              built_in_weights().prospects.begin(), 0.0F);
    // A lead fades as the automatic draw comes near.
    const float stall = state.options.auto_draw ? real(field.quiet) / quiet_turns_to_draw : 0;
    for_mover = 0.5F + (chance_from(log_odds) - 0.5F) * (1 - stall * stall / 2);
  }
  return seat == field.mover ? for_mover : 1 - for_mover;
}

}  // namespace retro::fleets

#include "games/fleets/computer/upgrades.hpp"

#include <algorithm>

namespace retro::fleets {
namespace {

class Surveyor {
 public:
  Surveyor(const Field& field, const Secrets& own, const Doctrine& doctrine, Place host)
      : field_(field), own_(own), doctrine_(doctrine), host_(host) {}

  float worth_of(Does does, const Ability& ability) const {
    using enum Knack;
    const Card& world = field_.card_at(host_);
    const float at_stake = host_.index == 0 ? 1 : doctrine_[outposts] * worth_of_asset(world) / 200;
    switch (does) {
      case Does::missiles:
        return 6 * at_stake * doctrine_[missiles] /
               (1 + 0.3F * doctrine_[crowded_missiles] * real(missiles_at(field_, host_)));
      case Does::fortify:
        return 10 * at_stake * doctrine_[fortifications] / real(1 + had(does));
      case Does::screen:
        return 2.5F * at_stake * doctrine_[screens];
      case Does::facility:
        return doctrine_[facilities] * real(world.power) * demand_for(ability.classes) / 4;
      case Does::research:
        return doctrine_[universities] * static_cast<float>(own_.deck.size()) /
               real(2 + world.power);
      case Does::boosters:
        return doctrine_[boosters] * real(depth_of(world)) * over_coming([&](const Card& card) {
                 return can_launch(card) ? 1 / real(card.delta_vee) : 0;
               });
      case Does::ship_discount:
      case Does::asset_discount:
        return doctrine_[discounts] * over_coming([&](const Card& card) {
                 const bool applies =
                     does == Does::ship_discount ? can_launch(card) : card.kind == Kind::asset;
                 const int cost = card.cost - had(does);
                 return applies ? real(taps_for(cost) - taps_for(cost - ability.amount)) : 0;
               });
      case Does::reclaim:
      case Does::sweep:
        return doctrine_[other_upgrades] * real(debris_at(field_, host_)) / real(2 + 2 * had(does));
      default:
        return doctrine_[other_upgrades] / 2;
    }
  }

 private:
  int had(Does does) const { return ability_at(field_, host_, does); }
  bool can_launch(const Card& card) const {
    return card.kind == Kind::ship && has_facility(field_, host_, card);
  }
  int taps_for(int cost) const {
    const int power = std::max(field_.card_at(host_).power, 1);
    return (std::max(cost, 1) + power - 1) / power;
  }

  /// The sum over the hand and the top of the deck.
  template <class Measure>
  float over_coming(const Measure& measure) const {
    constexpr std::size_t foreseen = 6;
    float sum = 0;
    for (const CardId card : own_.hand) sum += measure(field_.card(card));
    for (std::size_t at = 0; at < std::min(own_.deck.size(), foreseen); ++at)
      sum += measure(field_.card(own_.deck[at])) / 2;
    return sum;
  }

  /// The worth of the ships that a new facility could build. It falls fast with each other yard.
  float demand_for(Classes classes) const {
    return over_coming([&](const Card& card) {
      if (card.kind != Kind::ship || (card.class_bit() & classes) == 0) return 0.0F;
      const int yards = 1 + yards_for(field_, field_.mover, card);
      return worth_of_ship(card) / real(yards * yards * yards);
    });
  }

  const Field& field_;
  const Secrets& own_;
  const Doctrine& doctrine_;
  Place host_;
};

}  // namespace

float worth_of_upgrade(const Field& field, const Secrets& own, const Doctrine& doctrine,
                       const Card& upgrade, Place host) {
  if (is_redundant(field, host, upgrade)) return 0;
  const Surveyor surveyor{field, own, doctrine, host};
  float worth = 0;
  for (std::size_t does = 0; does < upgrade.abilities.size(); ++does) {
    if (upgrade.abilities[does].amount > 0)
      worth += surveyor.worth_of(static_cast<Does>(does), upgrade.abilities[does]);
  }
  return worth;
}

}  // namespace retro::fleets

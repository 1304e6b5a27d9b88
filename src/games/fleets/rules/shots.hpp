#pragma once

// Attacks, missiles and bombardments as dice, and their exact odds.

#include <cstdint>

#include "games/fleets/rules/field.hpp"

namespace retro::fleets {

inline constexpr int die_sides = 6;
/// The most that the content's limits allow in one shot. Their rolls can be counted in 44 bits.
inline constexpr int most_dice = 17;

struct Shot {
  int dice = 0;
  /// How many of a die's faces hit.
  int faces = 0;
  /// A bombardment hits on the highest faces, and all else on the lowest.
  bool rolls_high = false;
  int damage_a_hit = 1;
  /// Taken off the total.
  int absorbed = 0;
  /// The damage that would destroy the target.
  int to_destroy = 1;

  bool hits_with(int roll) const { return rolls_high ? roll > die_sides - faces : roll <= faces; }
  int damage_from(int hits) const {
    return hits * damage_a_hit > absorbed ? hits * damage_a_hit - absorbed : 0;
  }
  bool can_harm() const { return faces > 0 && damage_from(dice) > 0; }
};

Shot attack_shot(const Field& field, const Ship& attacker, const Ship& target, int spend);
Shot missile_shot(const Field& field, const Upgrade& launcher, const Ship& target);
/// At the asset that the ship orbits, or at one of its upgrades.
Shot bombardment_shot(const Field& field, const Ship& ship, int upgrade, int spend);

/// Counts of equally likely rolls.
struct Odds {
  std::uint64_t rolls = 1;
  std::uint64_t destroying = 0;
  /// The damage of all the rolls together, counting no more of each than would destroy.
  std::uint64_t damage = 0;

  double chance() const { return static_cast<double>(destroying) / static_cast<double>(rolls); }
  double mean_damage() const { return static_cast<double>(damage) / static_cast<double>(rolls); }
  /// To the nearest tenth of a per cent, but never 0 or 1000 unless it is so exactly.
  int in_thousandths() const;
};
Odds odds_of(const Shot& shot);

}  // namespace retro::fleets

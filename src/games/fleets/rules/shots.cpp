#include "games/fleets/rules/shots.hpp"

#include <algorithm>

namespace retro::fleets {
namespace {

Shot shot_at(const Field& field, const Ship& target, int dice, int attack) {
  return {.dice = dice,
          .faces = std::clamp(attack - field.delta_vee_of(target), 0, die_sides),
          .to_destroy = field.card(target.card).armor - target.damage};
}

}  // namespace

Shot attack_shot(const Field& field, const Ship& attacker, const Ship& target, int spend) {
  const int height = attacker.orbital - target.orbital;
  return shot_at(field, target, field.card(attacker.card).accuracy + std::max(height, 0),
                 spend + std::max(-height, 0));
}

Shot missile_shot(const Field& field, const Upgrade& launcher, const Ship& target) {
  return shot_at(field, target, 1, field.card(launcher.card).ability(Does::missiles).amount);
}

Shot bombardment_shot(const Field& field, const Ship& ship, int upgrade, int spend) {
  const World& world = field.world(ship.at);
  const bool is_asset = upgrade == none;
  const int resistance = is_asset ? resistance_at(field, ship.at)
                                  : field.card(world.upgrades[upgrade].card).resistance;
  Shot shot{.dice = spend,
            .faces = std::max(die_sides - resistance, 0),
            .rolls_high = true,
            .damage_a_hit = std::max(field.card(ship.card).bombardment - ship.orbital, 0),
            .to_destroy = resistance - (is_asset ? world.damage : world.upgrades[upgrade].damage)};
  if (!is_asset) return shot;
  const auto guards = std::ranges::count_if(field.ships, [&](const Ship& guard) {
    return guard.at == ship.at && guard.owner == ship.at.seat;
  });
  const int limit = ability_at(field, ship.at, Does::guard);
  shot.absorbed = static_cast<int>(guards);
  if (limit == 0 || field.rulings.caps_guard) shot.absorbed = std::min(shot.absorbed, limit);
  return shot;
}

int Odds::in_thousandths() const {
  if (destroying == 0 || destroying == rolls) return destroying == 0 ? 0 : 1000;
  return std::clamp(static_cast<int>((destroying * 2000 + rolls) / (2 * rolls)), 1, 999);
}

Odds odds_of(const Shot& shot) {
  std::array<std::uint64_t, most_dice + 1> by_hits{1};
  Odds odds;
  for (int die = 0; die < shot.dice; ++die) {
    for (int hits = die + 1; hits >= 0; --hits) {
      by_hits[hits] = by_hits[hits] * (die_sides - shot.faces) +
                      (hits > 0 ? by_hits[hits - 1] * shot.faces : 0);
    }
    odds.rolls *= die_sides;
  }
  for (int hits = 0; hits <= shot.dice; ++hits) {
    const int damage = std::min(shot.damage_from(hits), shot.to_destroy);
    odds.damage += by_hits[hits] * damage;
    if (damage == shot.to_destroy) odds.destroying += by_hits[hits];
  }
  return odds;
}

}  // namespace retro::fleets

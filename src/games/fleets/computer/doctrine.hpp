#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/chance.hpp"
#include "core/numbers.hpp"
#include "games/fleets/rules/field.hpp"

namespace retro::fleets {

/// The figures in the rules of thumb that self-play may scale.
enum class Knack : std::uint8_t {
  caution,
  caution_at_goal,
  company,
  odds,
  odds_if_guarded,
  relief,
  raiding,
  home_repairs,
  kills,
  intruders,
  goal_damage,
  other_damage,
  upgrade_damage,
  attacking_pace,
  gathering_pace,
  bombing_post,
  power,
  population,
  fighting_ships,
  bombers,
  first_bomber,
  waiting_ships,
  small_crews,
  missiles,
  fortifications,
  facilities,
  universities,
  other_upgrades,
  cards,
  spare_cards,
  repairs,
  repairs_under_siege,
  persistence,
  idle_population,
  foresight,
  discounts,
  boosters,
  screens,
  outposts,
  crowded_missiles,
  stranded_ships,
  refits,
  blockades,
  escorts,
  ships_under_siege,
  hostile_yards,
  garrison,
  self_preservation,
  bomber_caution,
  heights,
  teamwork,
  count,
};
inline constexpr int knack_count = static_cast<int>(Knack::count);

/// The character of one way to play.
struct Doctrine {
  Doctrine() { scales.fill(1); }

  float operator[](Knack knack) const { return scales[static_cast<int>(knack)]; }
  Doctrine with(Knack knack, float factor) const {
    Doctrine changed = *this;
    changed.scales[static_cast<int>(knack)] *= factor;
    return changed;
  }
  /// How many times its true gain something seems to have.
  float liking(FastRandom& random) const {
    return whim > 0 ? 1 + whim * real(random.below(101)) / 100 : 1;
  }

  std::array<float, knack_count> scales{};
  /// How far it misjudges things: a gain may seem up to this many times more than it is.
  float whim = 0;
  /// An asset to attack or to gather at while it stands, whatever the odds.
  std::optional<Place> goal;
};

}  // namespace retro::fleets

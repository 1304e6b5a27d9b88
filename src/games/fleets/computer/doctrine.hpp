#pragma once

#include <array>
#include <cstdint>
#include <optional>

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

  std::array<float, knack_count> scales{};
  /// The most that a whim adds to an option's gain.
  float whim = 0;
  /// An asset to attack or to gather at while it stands, whatever the odds.
  std::optional<Place> goal;
};

}  // namespace retro::fleets

#pragma once

// Who can get where, and hit what. Planning asks the same things again and again, so each answer
// is kept.

#include <vector>

#include "games/fleets/rules/routes.hpp"

namespace retro::fleets {

class Chart {
 public:
  explicit Chart(const Field& field);

  const std::vector<Place>& places() const { return places_; }
  /// These two need one of the field's own ships, and not a copy.
  const Routes& routes_of(const Ship& ship) const { return routes_[index_of(ship)]; }
  int fare(const Ship& ship, Orbit orbit) const {
    return fares_[index_of(ship) * orbits_ + index_of(orbit)];
  }

  /// The damage that the mover's ships but one could expect to do to a ship of the field.
  float help_against(const Ship& target, const Ship& apart);
  /// The damage that the enemy could expect to do in its next turn, if it all went for this ship.
  float fire_on(const Ship& ship);

 private:
  std::size_t index_of(const Ship& ship) const { return &ship - field_.ships.data(); }
  std::size_t index_of(Orbit orbit) const {
    const std::size_t before = orbit.place.seat == 0 ? 0 : field_.sides[0].worlds.size();
    return (before + orbit.place.index) * most_orbitals + orbit.orbital;
  }
  float best_damage(const Ship& attacker, bool is_rested, const Ship& target) const;

  const Field& field_;
  std::vector<Place> places_;
  std::size_t orbits_;
  /// In the order of the field's ships.
  std::vector<Routes> routes_;
  std::vector<int> fares_;
  /// By target and attacker, and by delta-vee and orbit. What is not yet known is below 0.
  std::vector<float> damage_;
  std::vector<float> fire_;
};

}  // namespace retro::fleets

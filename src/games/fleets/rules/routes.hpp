#pragma once

// The cheapest way for a ship to get anywhere. A transfer costs the same from everywhere, so that
// is always up, across once, and down.

#include <algorithm>
#include <vector>

#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {

struct Orbit {
  Place place;
  int orbital = 0;
  bool operator==(const Orbit&) const = default;
};

class Routes {
 public:
  Routes(const Field& field, const Ship& ship)
      : field_(&field), ship_(ship), discount_(burn_discount(field, ship)) {}

  Orbit start() const { return {ship_.at, ship_.orbital}; }
  /// What this ship pays where the card says `printed`.
  int price(int printed) const { return std::max(printed - discount_, least_burn(*field_)); }
  /// Between two orbitals of one asset.
  int climb(Place place, int from, int to) const;
  int cost_to(Orbit orbit) const;
  std::vector<Move> moves_to(Orbit orbit) const;

 private:
  const Field* field_;
  Ship ship_;
  int discount_;
};

}  // namespace retro::fleets

#include "games/fleets/rules/routes.hpp"

namespace retro::fleets {

int Routes::climb(Place place, int from, int to) const {
  int cost = 0;
  while (from != to) {
    from += from < to ? 1 : -1;
    cost += price(field_->card_at(place).orbitals[from]);
  }
  return cost;
}

int Routes::cost_to(Orbit orbit) const {
  if (orbit.place == ship_.at) return climb(ship_.at, ship_.orbital, orbit.orbital);
  return climb(ship_.at, ship_.orbital, field_->card_at(ship_.at).outermost()) +
         price(toll_at(*field_, orbit.place)) +
         climb(orbit.place, field_->card_at(orbit.place).outermost(), orbit.orbital);
}

std::vector<Move> Routes::moves_to(Orbit orbit) const {
  std::vector<Move> moves;
  int at = ship_.orbital;
  const auto burn_to = [&](int orbital) {
    while (at != orbital) {
      at += at < orbital ? 1 : -1;
      moves.push_back({.verb = Verb::burn, .ship = ship_.id, .orbital = at});
    }
  };
  if (orbit.place != ship_.at) {
    burn_to(field_->card_at(ship_.at).outermost());
    moves.push_back({Verb::transfer, ship_.id, orbit.place});
    at = field_->card_at(orbit.place).outermost();
  }
  burn_to(orbit.orbital);
  return moves;
}

}  // namespace retro::fleets

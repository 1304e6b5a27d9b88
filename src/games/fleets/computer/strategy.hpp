#pragma once

// Where the fleet should be going.

#include "games/fleets/computer/doctrine.hpp"
#include "games/fleets/computer/worth.hpp"
#include "games/fleets/rules/routes.hpp"

namespace retro::fleets {

struct Campaign {
  /// An enemy asset to destroy, or one of its own to gather at.
  Place goal;
  bool is_attack = false;
};

Campaign campaign_for(const Field& field, const Secrets& own, const Doctrine& doctrine);

/// Whether such a ship could ever get to the enemy Homeworld.
bool can_invade(const Field& field, Seat seat, CardId card);
/// The mean damage a turn that it could come to do there.
float siege_power(const Field& field, Seat seat, CardId card);
inline float siege_power(const Field& field, CardId card) {
  return siege_power(field, field.mover, card);
}
/// Whether the mover's fleet could out-bomb the enemy Homeworld's repairs.
bool can_besiege(const Field& field);
/// Nothing is happening, and nothing will until the mover makes room for other ships.
bool is_stuck(const Field& field);

/// The lowest orbital that a ship could ever get down to there, or `none` if it cannot come.
int lowest_reach(const Field& field, const Ship& ship, const Routes& routes, Place place);
/// The mean damage of a whole turn's bombardment from an orbit, at whatever must fall first there.
float bombing_rate(const Field& field, Ship ship, Orbit orbit);

}  // namespace retro::fleets

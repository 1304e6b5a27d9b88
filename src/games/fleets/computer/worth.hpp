#pragma once

// What things are worth to the computer, in units of about one construction counter.

#include "core/numbers.hpp"
#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {

/// A move, and how much better it looks than doing nothing.
struct Option {
  Move move;
  float gain = 0;
};

/// In a fight between ships.
float strength_of(const Card& ship);
float worth_of_ship(const Card& ship);
float worth_of_asset(const Card& asset);
/// To whoever would destroy it.
float worth_of_target(const Field& field, Place place, int upgrade);

int missiles_at(const Field& field, Place place);
/// What it costs to climb from an asset's lowest orbital to its outermost.
int depth_of(const Card& asset);
/// How many of a seat's assets could build this ship.
int yards_for(const Field& field, Seat seat, const Card& ship);

/// Everything that a seat has in play, less its damage.
float fortune_of(const Field& field, Seat seat);

}  // namespace retro::fleets

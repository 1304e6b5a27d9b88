#pragma once

#include "games/fleets/rules/shots.hpp"

namespace retro::fleets {

/// A ship, an asset or an upgrade as it was at the time, since it may be gone by the move's end.
struct Figure {
  CardId card = no_card;
  Place place{};
  int upgrade = none;
  /// A ship's number, or 0.
  int ship = 0;
  Seat owner = 0;
  bool operator==(const Figure&) const = default;
};

Figure figure_of(const Ship& ship);
Figure figure_at(const Field& field, Place place, int upgrade = none);

/// Each kind uses the fields that its words need, and leaves the rest as they are here.
struct Event {
  enum class What : std::uint8_t {
    deck_chosen,
    settles,
    first,
    turn,
    drew,
    spied,
    swept,
    burned,
    transferred,
    scuttled,
    refitted,
    attacked,
    bombarded,
    wrecked,
    razed,
    struck,
    researched,
    repaired,
    laid,
    built,
    reclaimed,
    launched,
    boosted,
    upgraded,
    founded,
    abandoned
  };
  What what = What::turn;
  Seat player = 0;
  /// The asset at which it happened.
  Figure site{};
  /// The ship that it is about, or whatever shot.
  Figure actor{};
  Figure target{};
  int orbital = none;
  /// Damage, power, a number of cards, or the turn's number.
  int amount = 0;
  std::vector<CardId> cards{};
  /// A card under construction, which is face down.
  int project = 0;
  Kind kind = Kind::asset;
  int host = none;
  std::vector<int> dice{};
  /// How many of a die's faces hit.
  int faces = 0;

  Shot shot() const { return {.faces = faces, .rolls_high = what == What::bombarded}; }
  bool operator==(const Event&) const = default;
};

}  // namespace retro::fleets

#pragma once

// Everything that lies open on the table, and the figures that follow from it.

#include <array>
#include <cstdint>
#include <vector>

#include "core/seats.hpp"
#include "games/fleets/rules/content.hpp"

namespace retro::fleets {

inline constexpr int none = -1;
/// Counts stop here, far beyond any game, so that every position can be read back.
inline constexpr int most_turns = 1'000'000;
inline constexpr int most_counted = 99;

/// An asset in play: its owner, and its place among theirs. The Homeworld is the first.
struct Place {
  Seat seat = 0;
  int index = none;
  bool operator==(const Place&) const = default;
};

struct Upgrade {
  CardId card = no_card;
  int damage = 0;
  bool has_fired = false;
  bool operator==(const Upgrade&) const = default;
};

/// An asset in play.
struct World {
  CardId card = no_card;
  int damage = 0;
  bool is_destroyed = false;
  /// A new asset enters play tapped, since it may not construct in that turn.
  bool is_tapped = false;
  /// The debris that its owner has yet to choose in this Upkeep.
  int sweeps = 0;
  std::array<int, most_orbitals> debris{};
  std::vector<Upgrade> upgrades{};
  bool operator==(const World&) const = default;
};

struct Ship {
  /// The lowest number from 1 that was free when it entered play.
  int id = 0;
  CardId card = no_card;
  Seat owner = 0;
  Place at;
  /// From 0, the lowest.
  int orbital = 0;
  int damage = 0;
  int spent = 0;
  int attacks = 0;
  bool is_refitted = false;
  /// Those of this turn that cost nothing. They are maneuvers all the same.
  int free_burns = 0;
  bool operator==(const Ship&) const = default;
};

/// A face-down card under construction. Which card it is, is among its owner's secrets.
struct Project {
  /// The lowest number from 1 that its owner had free.
  int id = 0;
  Kind kind = Kind::asset;
  /// The asset that a ship or an upgrade lies at.
  int host = none;
  int counters = 0;
  /// The assets that have put power into an asset.
  std::vector<int> helpers{};
  bool operator==(const Project&) const = default;
};

struct Side {
  /// 0 at the top, and on clockwise.
  int tracker = 0;
  std::vector<World> worlds;
  std::vector<Project> projects;
  bool operator==(const Side&) const = default;
};

enum class Phase : std::uint8_t {
  decks,
  upkeep,
  maneuvers,
  research,
  repair,
  construction,
  end,
  over
};
inline constexpr std::array<std::string_view, 8> phase_ids{
    "decks", "upkeep", "maneuvers", "research", "repair", "construction", "end", "over"};

struct Rulings {
  /// Version 1 of the rules, in which copies of an upgrade did not add up and no burn was free.
  bool are_old = false;
  /// Guards stop no more damage than their card's amount.
  bool caps_guard = true;
  bool operator==(const Rulings&) const = default;
};

struct Field {
  const Content* content = nullptr;
  Rulings rulings{};
  Phase phase = Phase::decks;
  Seat mover = 0;
  /// Both players' turns count.
  int turn = 0;
  /// The turns in a row, this one included, in which nothing was drawn, completed or destroyed that
  /// would put off an automatic draw.
  int quiet = 0;
  /// A new ship whose orbital is still to be chosen, or 0.
  int launching = 0;
  std::array<Side, 2> sides;
  /// In the order of their ids.
  std::vector<Ship> ships;
  bool operator==(const Field&) const = default;

  const Card& card(CardId id) const { return (*content)[id]; }
  bool has(Place place) const {
    return place.index >= 0 && place.index < std::ssize(sides[place.seat].worlds);
  }
  World& world(Place place) { return sides[place.seat].worlds[place.index]; }
  const World& world(Place place) const { return sides[place.seat].worlds[place.index]; }
  const Card& card_at(Place place) const { return card(world(place).card); }
  /// Null if there is none.
  Ship* ship(int id);
  const Ship* ship(int id) const;
  int delta_vee_of(const Ship& one) const { return card(one.card).delta_vee - one.spent; }
  std::vector<Place> places_of(Seat seat) const;
  /// Seat 0's, and then seat 1's.
  std::vector<Place> places() const;
};

/// An ability's amount at an asset, from its own card or an upgrade. Copies add up where the card
/// gives an amount, and a destroyed asset has none. For one that names classes, only those for
/// `classes` count.
int ability_at(const Field& field, Place place, Does does, Classes classes = 0);
/// The same, anywhere among a seat's assets.
int ability_of(const Field& field, Seat seat, Does does, Classes classes = 0);

/// Whether an upgrade would add nothing to what the asset, or its owner, can do already.
bool is_redundant(const Field& field, Place place, const Card& upgrade);
/// How much debris an asset trades when it reclaims: one for each copy, as far as there is any.
int debris_reclaimed_at(const Field& field, Place place);

int resistance_at(const Field& field, Place place);
bool has_facility(const Field& field, Place place, const Card& ship);
bool is_blockaded(const Field& field, Place place);
int debris_at(const Field& field, Place place);
/// An asset that could still research, repair or construct.
bool is_ready(const World& world);

/// What any ship pays to come here now, before its owner's own discounts.
int toll_at(const Field& field, Place place);
/// What is taken off each of a ship's burns.
int burn_discount(const Field& field, const Ship& ship);
inline int least_burn(const Field& field) { return field.rulings.are_old ? 1 : 0; }
/// Whether it can pay for a burn, a transfer or anything else.
bool can_maneuver(const Field& field, const Ship& ship);
int burn_cost(const Field& field, const Ship& ship, int orbital);
int transfer_cost(const Field& field, const Ship& ship, Place to);

struct Harm {
  int ship = 0;
  int damage = 0;
};
/// What debris would do to the mover's ships if the turn ended now.
std::vector<Harm> debris_harm(const Field& field);

struct Population {
  int housed = 0;
  int used = 0;
  int spare() const { return housed - used; }
};
Population population_of(const Field& field, Seat seat);
int crew_of(const Field& field, Seat seat, const Card& ship);

/// With the upgrades now in play.
int cost_of(const Field& field, Seat seat, const Project& project, const Card& card);
/// The place of a seat's project in its list, or `none`.
int project_index(const Side& side, int id);
int next_project_id(const Side& side);
/// The ship or the upgrade that lies at an asset, or null.
const Project* project_at(const Side& side, int host, Kind kind);

}  // namespace retro::fleets

#include "games/fleets/computer/features.hpp"

#include <cmath>
#include <span>

#include "games/fleets/computer/chart.hpp"
#include "games/fleets/computer/strategy.hpp"

namespace retro::fleets {
namespace {

/// Each further piece counts for less.
float damped(float amount, float usual) { return std::sqrt(amount / usual); }

/// What some cards would add, once built.
struct Promise {
  float growth = 0;
  float strength = 0;
  float siege = 0;
  float defence = 0;
};

struct Estate {
  float power = 0;
  float free_power = 0;
  float assets = 0;
  float wear = 0;
  float helpers = 0;
  float outposts = 0;
  std::array<float, class_ids.size()> yards{};
};

struct Fleet {
  float ships = 0;
  float strength = 0;
  float armor = 0;
  /// The damage a turn that it could come to do to the other Homeworld.
  float siege = 0;
  /// The share of that Homeworld, and the worth of the colonies, that its next turn would destroy.
  float strike = 0;
  float raids = 0;
  /// The damage a turn from the ships that are there, and from those that could be after a turn.
  float besieging = 0;
  float approaching = 0;
  /// Strengths.
  float invading = 0;
  float in_range = 0;
  float at_home = 0;
  float aloft = 0;
  /// Worths, each by the chance that the other side's next turn would wreck it.
  float exposed = 0;
  float exposed_bombers = 0;
};

class Assessor {
 public:
  Assessor(const State& state, Chart& chart, Seat seat)
      : field_(state.field), own_(state.secrets[seat]), chart_(chart), seat_(seat) {}

  std::array<float, features_a_side> features() {
    const Place home{seat_, 0};
    const Card& world = field_.card_at(home);
    const Population people = population_of(field_, seat_);
    const Estate land = estate();
    const Fleet navy = fleet();
    const std::span<const CardId> deck = own_.deck;
    const std::size_t soon = std::min<std::size_t>(deck.size(), 4);
    const Promise begun = promise_of_projects();
    const Promise held = promise_of(own_.hand);
    const Promise next = promise_of(deck.first(soon));
    const Promise rest = promise_of(deck.subspan(soon));
    const int screens = ability_at(field_, home, Does::screen);
    return {damped(land.power, 10),
            damped(land.free_power, 10),
            land.assets / 4,
            land.wear / 5,
            land.helpers / 2,
            land.outposts / 2,
            damped(land.yards[0], 6),
            damped(land.yards[1], 6),
            damped(land.yards[2], 6),
            damped(land.yards[3], 6),
            damped(real(people.housed), 10),
            real(std::clamp(people.spare(), -4, 8)) / 4,
            damped(begun.growth, 8),
            damped(begun.strength, 3),
            damped(begun.siege, 2),
            damped(begun.defence, 1),
            damped(held.growth, 12),
            damped(held.strength, 8),
            damped(held.siege, 4),
            damped(held.defence, 2),
            damped(next.growth, 12),
            damped(next.strength, 6),
            damped(next.siege, 4),
            damped(rest.growth, 40),
            damped(rest.strength, 30),
            damped(rest.siege, 20),
            damped(next.defence + rest.defence, 4),
            real(world.resistance - 4),
            real(ability_at(field_, home, Does::fortify)) / 2,
            real(field_.world(home).damage) / 2,
            damped(real(missiles_at(field_, home)), 1),
            real(screens),
            real(toll_at(field_, home) - screens - 3),
            real(depth_of(world)) / 4,
            real(ability_at(field_, home, Does::guard)) / 2,
            real(ability_at(field_, home, Does::cheap_burns)),
            real(ability_at(field_, home, Does::boosters)),
            real(std::min(guards(), 2)),
            damped(real(debris_at(field_, home)), 4),
            damped(navy.ships, 3),
            damped(navy.strength, 8),
            navy.strength / 12,
            navy.armor / 10,
            damped(navy.siege, 3),
            std::min(navy.strike, 2.0F),
            damped(navy.raids, 8),
            damped(navy.besieging, 3),
            damped(navy.approaching, 3),
            damped(navy.invading, 6),
            damped(navy.in_range, 6),
            damped(navy.at_home, 6),
            damped(navy.aloft, 6),
            navy.exposed / 10,
            navy.exposed_bombers / 2};
  }

 private:
  int guards() const {
    const Place home{seat_, 0};
    int count = 0;
    for (const Ship& ship : field_.ships) count += ship.owner == seat_ && ship.at == home ? 1 : 0;
    return std::min(count, ability_at(field_, home, Does::guard));
  }

  void add(Promise& promise, CardId id, float share) const {
    const Card& card = field_.card(id);
    if (card.kind == Kind::asset) promise.growth += share * real(card.power + card.population);
    for (const Does does : {Does::missiles, Does::fortify, Does::screen})
      promise.defence += card.ability(does).amount > 0 ? share : 0;
    if (card.kind != Kind::ship) return;
    if (yards_for(field_, seat_, card) == 0) share /= 4;
    promise.strength += share * strength_of(card);
    promise.siege += share * siege_of(id);
  }

  Promise promise_of(std::span<const CardId> cards) const {
    Promise promise;
    for (const CardId card : cards) add(promise, card, 1);
    return promise;
  }

  Promise promise_of_projects() const {
    Promise promise;
    const std::vector<Project>& projects = field_.sides[seat_].projects;
    for (std::size_t at = 0; at < projects.size(); ++at) {
      const int cost = cost_of(field_, seat_, projects[at], field_.card(own_.face_down[at]));
      add(promise, own_.face_down[at], real(std::min(projects[at].counters, cost)) / real(cost));
    }
    return promise;
  }

  float siege_of(CardId card) const {
    if (siege_[card] < 0) siege_[card] = siege_power(field_, seat_, card);
    return siege_[card];
  }

  Estate estate() const {
    Estate land;
    for (Place place{seat_, 0}; field_.has(place); ++place.index) {
      const World& world = field_.world(place);
      if (world.is_destroyed) continue;
      const Card& card = field_.card(world.card);
      land.power += real(card.power);
      land.free_power += is_blockaded(field_, place) ? 0 : real(card.power);
      land.assets += 1;
      for (const Does does : {Does::research, Does::ship_discount, Does::asset_discount})
        land.helpers += real(ability_at(field_, place, does)) / 2;
      for (std::size_t at = 0; at < class_ids.size(); ++at) {
        const Classes bit = 1U << at;
        if ((card.facilities & bit) != 0 || ability_at(field_, place, Does::facility, bit) > 0)
          land.yards[at] += real(card.power);
      }
      if (place.index == 0) continue;
      land.wear += worth_of_asset(card) * real(world.damage) / real(card.resistance);
      land.outposts += real(missiles_at(field_, place));
    }
    return land;
  }

  /// The share of an enemy asset that a rested ship could expect to destroy in a turn.
  float share_bombed(const Ship& ship, Place place) const {
    const Card& card = field_.card(ship.card);
    Ship there = ship;
    there.at = place;
    float most = 0;
    const int heights = std::min(card.bombardment, field_.card_at(place).outermost() + 1);
    for (there.orbital = 0; there.orbital < heights; ++there.orbital) {
      const int left = card.delta_vee - chart_.fare(ship, {place, there.orbital});
      if (left < 1) continue;
      const Shot shot = bombardment_shot(field_, there, none, left);
      most =
          std::max(most, static_cast<float>(odds_of(shot).mean_damage()) / real(shot.to_destroy));
    }
    return most;
  }

  void add_bombing(Fleet& navy, const Ship& ship) const {
    float raid = 0;
    for (Place place{rival_of(seat_), 1}; field_.has(place); ++place.index) {
      if (!field_.world(place).is_destroyed)
        raid = std::max(raid, share_bombed(ship, place) * worth_of_asset(field_.card_at(place)));
    }
    navy.raids += raid;
    navy.strike += share_bombed(ship, {rival_of(seat_), 0});
  }

  Fleet fleet() {
    const Place prey{rival_of(seat_), 0};
    Fleet navy;
    for (const Ship& ship : field_.ships) {
      if (ship.owner != seat_) continue;
      const Card& card = field_.card(ship.card);
      const float strength = strength_of(card);
      const float siege = siege_of(ship.card);
      const float risk = std::min(chart_.fire_on(ship) / real(card.armor - ship.damage), 1.0F);
      navy.ships += 1;
      navy.strength += strength;
      navy.armor += real(card.armor);
      navy.siege += siege;
      navy.exposed += risk * worth_of_ship(card);
      navy.exposed_bombers += ship.at == prey ? risk * siege : 0;
      navy.at_home += ship.at == Place{seat_, 0} ? strength : 0;
      navy.aloft += ship.orbital == field_.card_at(ship.at).outermost() ? strength : 0;
      if (card.bombardment > 0) add_bombing(navy, ship);
      if (ship.at == prey) {
        navy.invading += strength;
        navy.besieging += siege;
      } else if (chart_.fare(ship, {prey, field_.card_at(prey).outermost()}) <= card.delta_vee) {
        navy.in_range += strength;
        navy.approaching += siege;
      }
    }
    return navy;
  }

  const Field& field_;
  const Secrets& own_;
  Chart& chart_;
  Seat seat_;
  /// By card, and below 0 until it is needed.
  mutable std::vector<float> siege_ = std::vector<float>(field_.content->cards.size(), -1);
};

}  // namespace

Features features_of(const State& state) {
  const Field& field = state.field;
  Chart chart{field};
  Features features{};
  auto* next = features.data();
  for (const Seat seat : {field.mover, rival_of(field.mover)})
    next = std::ranges::copy(Assessor{state, chart, seat}.features(), next).out;
  next[0] = damped(real(std::min(field.turn, 100)), 20);
  next[1] = state.options.auto_draw ? 2 * real(field.quiet) / quiet_turns_to_draw : 0;
  return features;
}

}  // namespace retro::fleets

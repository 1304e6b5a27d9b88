// Why a move is not legal. The list of legal moves is made by the same tests.

#include <algorithm>

#include "games/fleets/rules/fleets.hpp"
#include "games/fleets/rules/words.hpp"

namespace retro::fleets {
namespace {

using Fault = const char*;

Phase phase_for(Verb verb) {
  if (verb == Verb::deck) return Phase::decks;
  if (verb == Verb::sweep) return Phase::upkeep;
  if (verb <= Verb::fire) return Phase::maneuvers;
  if (verb == Verb::research) return Phase::research;
  return verb == Verb::repair ? Phase::repair : Phase::construction;
}

bool has_orbital(const Field& field, Place place, int orbital) {
  return orbital >= 0 && orbital <= field.card_at(place).outermost();
}

bool holds(const Secrets& own, CardId card) { return std::ranges::count(own.hand, card) > 0; }

Fault unless_affordable(const Field& field, const Ship& ship, int cost) {
  return cost <= field.delta_vee_of(ship) ? nullptr : "fleets.refused.delta-vee";
}

Fault fault_of_target(const Field& field, Place place, int id) {
  const Ship* target = field.ship(id);
  if (target == nullptr) return "fleets.refused.no-ship";
  if (target->owner == field.mover) return "fleets.refused.friend";
  return target->at == place ? nullptr : "fleets.refused.elsewhere";
}

Fault fault_of_attack(const Field& field, const Ship& ship, const Move& move) {
  if (const Fault fault = fault_of_target(field, ship.at, move.target)) return fault;
  const int limit = field.card(ship.card).ability(Does::attack_limit).amount;
  if (limit > 0 && ship.attacks >= limit) return "fleets.refused.attacks";
  if (const Fault fault = unless_affordable(field, ship, move.amount)) return fault;
  return shot_of(field, move).can_harm() ? nullptr : "fleets.refused.harmless-attack";
}

Fault fault_of_bombardment(const Field& field, const Ship& ship, const Move& move) {
  if (move.place.seat == field.mover) return "fleets.refused.friend";
  if (move.place != ship.at) return "fleets.refused.elsewhere";
  if (field.world(move.place).is_destroyed) return "fleets.refused.destroyed";
  if (const Fault fault = unless_affordable(field, ship, move.amount)) return fault;
  const Shot shot = shot_of(field, move);
  if (field.card(ship.card).bombardment == 0) return "fleets.refused.no-bombs";
  if (shot.damage_a_hit == 0) return "fleets.refused.too-high";
  if (shot.faces == 0) return "fleets.refused.fortified";
  return shot.can_harm() ? nullptr : "fleets.refused.guarded";
}

Fault fault_of_refit(const Field& field, const Secrets& own, const Ship& ship, CardId id) {
  if (ship.at.seat != ship.owner || field.world(ship.at).is_destroyed || ship.orbital != 0) {
    return "fleets.refused.refit-place";
  }
  if (ship.spent > 0 || ship.free_burns > 0) return "fleets.refused.refit-late";
  if (!holds(own, id)) return "fleets.refused.not-held";
  const Card& old = field.card(ship.card);
  const Card& card = field.card(id);
  const bool matches =
      card.kind == Kind::ship && card.ship_class == old.ship_class && card.cost == old.cost;
  return matches ? nullptr : "fleets.refused.refit-card";
}

Fault fault_of_maneuver(const Field& field, const Secrets& own, const Move& move) {
  const Ship* ship = field.ship(move.ship);
  if (ship == nullptr) return "fleets.refused.no-ship";
  if (ship->owner != field.mover) return "fleets.refused.not-yours";
  if (ship->is_refitted) return "fleets.refused.refitted";
  switch (move.verb) {
    case Verb::burn:
      if (!has_orbital(field, ship->at, move.orbital) ||
          std::abs(move.orbital - ship->orbital) != 1)
        return "fleets.refused.burn";
      return unless_affordable(field, *ship, burn_cost(field, *ship, move.orbital));
    case Verb::transfer:
      if (move.place == ship->at) return "fleets.refused.there";
      if (ship->orbital != field.card_at(ship->at).outermost()) return "fleets.refused.transfer";
      return unless_affordable(field, *ship, transfer_cost(field, *ship, move.place));
    case Verb::scuttle:
      return unless_affordable(field, *ship, 1);
    case Verb::attack:
      return fault_of_attack(field, *ship, move);
    case Verb::bombard:
      return fault_of_bombardment(field, *ship, move);
    default:
      return fault_of_refit(field, own, *ship, move.card);
  }
}

Fault fault_of_fire(const Field& field, const Move& move) {
  if (move.upgrade == none) return "fleets.refused.no-missiles";
  const Upgrade& launcher = field.world(move.place).upgrades[move.upgrade];
  if (field.card(launcher.card).ability(Does::missiles).amount == 0)
    return "fleets.refused.no-missiles";
  if (launcher.has_fired) return "fleets.refused.fired";
  if (const Fault fault = fault_of_target(field, move.place, move.target)) return fault;
  return shot_of(field, move).can_harm() ? nullptr : "fleets.refused.harmless-attack";
}

Fault fault_of_lay(const Field& field, const Secrets& own, const Move& move) {
  if (!holds(own, move.card)) return "fleets.refused.not-held";
  const Kind kind = field.card(move.card).kind;
  if ((kind == Kind::asset) != (move.place.index == none)) return "fleets.refused.lay";
  if (kind == Kind::asset ||
      project_at(field.sides[field.mover], move.place.index, kind) == nullptr)
    return nullptr;
  return kind == Kind::ship ? "fleets.refused.one-ship" : "fleets.refused.one-upgrade";
}

Fault fault_of_build(const Field& field, const Project& project, const Card& card,
                     const Move& move) {
  if (project.counters >= cost_of(field, field.mover, project, card)) return "fleets.refused.paid";
  if (project.kind == Kind::asset) {
    if (is_blockaded(field, move.place)) return "fleets.refused.blockade";
  } else if (project.host != move.place.index) {
    return "fleets.refused.other-host";
  }
  if (project.kind == Kind::ship && !has_facility(field, move.place, card))
    return "fleets.refused.facility";
  if (move.orbital == none)
    return field.card_at(move.place).power > 0 ? nullptr : "fleets.refused.no-power";
  if (ability_at(field, move.place, Does::reclaim) == 0) return "fleets.refused.reclaim";
  return field.world(move.place).debris[move.orbital] > 0 ? nullptr : "fleets.refused.no-debris";
}

Fault fault_of_project(const Field& field, const Secrets& own, const Move& move) {
  const Side& side = field.sides[field.mover];
  const int index = project_index(side, move.project);
  if (index == none) return "fleets.refused.no-project";
  const Project& project = side.projects[index];
  const Card& card = field.card(own.face_down[index]);
  if (move.verb == Verb::abandon) return nullptr;
  if (move.verb == Verb::build) return fault_of_build(field, project, card, move);
  if (project.counters < cost_of(field, field.mover, project, card)) return "fleets.refused.unpaid";
  const bool fits = project.kind != Kind::ship ||
                    crew_of(field, field.mover, card) <= population_of(field, field.mover).spare();
  return fits ? nullptr : "fleets.refused.population";
}

/// What a move asks of the asset that it names, whatever else it does.
Fault fault_of_place(const Field& field, const Move& move) {
  if (move.place.index == none) return nullptr;
  if (!field.has(move.place)) return "fleets.refused.no-asset";
  const World& world = field.world(move.place);
  if (move.upgrade >= std::ssize(world.upgrades)) return "fleets.refused.no-upgrade";
  if (move.verb == Verb::transfer || move.verb == Verb::bombard) return nullptr;
  if (move.place.seat != field.mover) return "fleets.refused.not-yours";
  if (world.is_destroyed) return "fleets.refused.destroyed";
  const bool taps =
      move.verb == Verb::research || move.verb == Verb::repair || move.verb == Verb::build;
  return taps && world.is_tapped ? "fleets.refused.tapped" : nullptr;
}

Fault fault_of_work(const Field& field, const Secrets& own, const Move& move) {
  const World& world = field.world(move.place);
  if (move.verb == Verb::sweep) {
    if (world.sweeps == 0) return "fleets.refused.no-sweeper";
    return world.debris[move.orbital] > 0 ? nullptr : "fleets.refused.no-debris";
  }
  if (move.verb == Verb::repair) {
    const int damage = move.upgrade == none ? world.damage : world.upgrades[move.upgrade].damage;
    return damage > 0 ? nullptr : "fleets.refused.undamaged";
  }
  if (move.amount > std::max(ability_at(field, move.place, Does::research), 1))
    return "fleets.refused.draws";
  return move.amount <= std::ssize(own.deck) ? nullptr : "fleets.refused.deck-empty";
}

Fault fault_of_leaving(const Field& field, const Secrets& own, Verb verb) {
  if (field.phase == Phase::decks || field.phase == Phase::upkeep) return "fleets.refused.phase";
  if (verb == Verb::end) return nullptr;
  const auto following = static_cast<Phase>(static_cast<int>(field.phase) + 1);
  return busy_phase_from(field, own, following) < Phase::end ? nullptr
                                                             : "fleets.refused.last-phase";
}

}  // namespace

Shot shot_of(const Field& field, const Move& move) {
  if (move.verb == Verb::fire) {
    return missile_shot(field, field.world(move.place).upgrades[move.upgrade],
                        *field.ship(move.target));
  }
  const Ship& ship = *field.ship(move.ship);
  return move.verb == Verb::attack ? attack_shot(field, ship, *field.ship(move.target), move.amount)
                                   : bombardment_shot(field, ship, move.upgrade, move.amount);
}

int power_of(const Field& field, const Move& build) {
  return field.card_at(build.place).power +
         (build.orbital == none ? 0
                                : debris_reclaimed_at(field, build.place) *
                                      ability_at(field, build.place, Does::reclaim));
}

const char* fault_in(const Field& field, const Secrets& own, const Move& move) {
  if (field.launching != 0) {
    const bool is_launch = move.verb == Verb::launch &&
                           has_orbital(field, field.ship(field.launching)->at, move.orbital);
    return is_launch ? nullptr : "fleets.refused.launching";
  }
  if (move.verb == Verb::launch) return "fleets.refused.no-launch";
  if (move.verb == Verb::next || move.verb == Verb::end)
    return fault_of_leaving(field, own, move.verb);
  if (phase_for(move.verb) != field.phase) return "fleets.refused.phase";
  if (const Fault fault = fault_of_place(field, move)) return fault;
  switch (move.verb) {
    case Verb::deck:
      return nullptr;
    case Verb::sweep:
    case Verb::research:
    case Verb::repair:
      return fault_of_work(field, own, move);
    case Verb::fire:
      return fault_of_fire(field, move);
    case Verb::lay:
      return fault_of_lay(field, own, move);
    case Verb::build:
    case Verb::complete:
    case Verb::abandon:
      return fault_of_project(field, own, move);
    default:
      return fault_of_maneuver(field, own, move);
  }
}

std::optional<Phrase> refusal_in(const Field& field, const Secrets& own, const Move& move) {
  if (const Fault fault = fault_in(field, own, move))
    return Phrase{fault}.with("phase", phase_name(field.phase));
  return move.verb == Verb::deck ? fault_of_deck(*field.content, move.deck) : std::nullopt;
}

std::optional<Phrase> refusal(const State& state, Seat seat, const Move& move) {
  return refusal_in(state.field, state.secrets[seat], move);
}

}  // namespace retro::fleets

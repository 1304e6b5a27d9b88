// Lists the legal moves, by trying each that might be.

#include <algorithm>

#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {
namespace {

class Lister {
 public:
  Lister(const Field& field, const Secrets& own) : field_(field), own_(own) {}

  std::vector<Move> all() {
    for (int orbital = 0; orbital < most_orbitals && field_.launching != 0; ++orbital) {
      offer({.verb = Verb::launch, .orbital = orbital});
    }
    if (field_.phase == Phase::maneuvers) {
      for (const Ship& ship : field_.ships) {
        if (ship.owner == field_.mover) list_maneuvers(ship);
      }
    }
    for (const Place place : field_.places_of(field_.mover)) list_work(place);
    if (field_.phase == Phase::construction) list_construction();
    offer({Verb::next});
    offer({Verb::end});
    return std::move(moves_);
  }

 private:
  void offer(const Move& move) {
    if (fault_in(field_, own_, move) == nullptr) moves_.push_back(move);
  }

  std::vector<CardId> different_cards() const {
    std::vector<CardId> cards;
    for (const CardId card : own_.hand) {
      if (std::ranges::count(cards, card) == 0) cards.push_back(card);
    }
    return cards;
  }

  void offer_each_spend(Move move, const Ship& ship) {
    for (move.amount = 1; move.amount <= field_.delta_vee_of(ship); ++move.amount) offer(move);
  }

  void list_maneuvers(const Ship& ship) {
    for (const int step : {-1, 1})
      offer({.verb = Verb::burn, .ship = ship.id, .orbital = ship.orbital + step});
    for (const Place place : field_.places()) offer({Verb::transfer, ship.id, place});
    for (const Ship& target : field_.ships) {
      if (target.at == ship.at)
        offer_each_spend({.verb = Verb::attack, .ship = ship.id, .target = target.id}, ship);
    }
    for (int upgrade = none; upgrade < std::ssize(field_.world(ship.at).upgrades); ++upgrade) {
      offer_each_spend({Verb::bombard, ship.id, ship.at, upgrade}, ship);
    }
    for (const CardId card : different_cards())
      offer({.verb = Verb::refit, .ship = ship.id, .card = card});
    offer({Verb::scuttle, ship.id});
  }

  void list_work(Place place) {
    for (int orbital = 0; orbital < most_orbitals; ++orbital)
      offer({.verb = Verb::sweep, .place = place, .orbital = orbital});
    for (int cards = 1; cards <= std::max(ability_at(field_, place, Does::research), 1); ++cards) {
      offer({.verb = Verb::research, .place = place, .amount = cards});
    }
    for (int upgrade = none; upgrade < std::ssize(field_.world(place).upgrades); ++upgrade) {
      offer({Verb::repair, 0, place, upgrade});
      for (const Ship& target : field_.ships) offer({Verb::fire, 0, place, upgrade, target.id});
    }
  }

  void list_construction() {
    const std::vector<Place> places = field_.places_of(field_.mover);
    for (const Project& project : field_.sides[field_.mover].projects) {
      for (const Place place : places) {
        for (int orbital = none; orbital < most_orbitals; ++orbital) {
          offer({.verb = Verb::build, .place = place, .project = project.id, .orbital = orbital});
        }
      }
      offer({.verb = Verb::complete, .project = project.id});
      offer({.verb = Verb::abandon, .project = project.id});
    }
    for (const CardId card : different_cards()) {
      offer({.verb = Verb::lay, .card = card});
      for (const Place place : places) offer({.verb = Verb::lay, .place = place, .card = card});
    }
  }

  const Field& field_;
  const Secrets& own_;
  std::vector<Move> moves_;
};

bool can_fire(const Field& field, Place place) {
  return std::ranges::any_of(field.world(place).upgrades, [&](const Upgrade& upgrade) {
    return !upgrade.has_fired && field.card(upgrade.card).ability(Does::missiles).amount > 0 &&
           std::ranges::any_of(field.ships, [&](const Ship& ship) {
             return ship.at == place && ship.owner != place.seat &&
                    missile_shot(field, upgrade, ship).can_harm();
           });
  });
}

/// It asks only what both seats can see, or passing a phase would give a hand away.
bool is_busy(const Field& field, const Secrets& own, Phase phase) {
  const Side& side = field.sides[field.mover];
  const auto any_world = [&](auto test) { return std::ranges::any_of(side.worlds, test); };
  switch (phase) {
    case Phase::upkeep:
      return any_world([](const World& world) { return world.sweeps > 0; });
    case Phase::maneuvers:
      return std::ranges::any_of(field.ships,
                                 [&](const Ship& ship) {
                                   return ship.owner == field.mover && can_maneuver(field, ship);
                                 }) ||
             std::ranges::any_of(field.places_of(field.mover),
                                 [&](Place at) { return can_fire(field, at); });
    case Phase::research:
      return !own.deck.empty() && any_world(is_ready);
    case Phase::repair:
      return any_world([](const World& world) {
        const auto is_damaged = [](const Upgrade& upgrade) { return upgrade.damage > 0; };
        return is_ready(world) &&
               (world.damage > 0 || std::ranges::any_of(world.upgrades, is_damaged));
      });
    default:
      return field.launching != 0 || !own.hand.empty() || !side.projects.empty();
  }
}

}  // namespace

Phase busy_phase_from(const Field& field, const Secrets& own, Phase first) {
  for (auto phase = static_cast<int>(first); phase < static_cast<int>(Phase::end); ++phase) {
    if (is_busy(field, own, static_cast<Phase>(phase))) return static_cast<Phase>(phase);
  }
  return Phase::end;
}

std::vector<Move> moves_in(const Field& field, const Secrets& own) {
  if (field.phase != Phase::decks) return Lister{field, own}.all();
  std::vector<Move> examples;
  examples.reserve(field.content->decks.size());
  for (const DeckList& list : field.content->decks)
    examples.push_back({.verb = Verb::deck, .deck = list.cards});
  return examples;
}

std::vector<Move> legal_moves(const State& state, Seat seat) {
  return actors(state).contains(seat) ? moves_in(state.field, state.secrets[seat])
                                      : std::vector<Move>{};
}

}  // namespace retro::fleets

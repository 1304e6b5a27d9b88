#pragma once

#include <tuple>
#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {

/// Carries out one legal move, with all that follows from it.
class Referee {
 public:
  Referee(State& state, Chance& chance, Events* events)
      : state_(state), field_(state.field), chance_(chance), events_(events) {}

  void carry_out(Seat seat, const Move& move);

 private:
  // rules.cpp
  void submit_deck(Seat seat, const Deck& deck);
  void begin_turn(Seat seat);
  void sweep_what_is_forced(Place place);
  void end_turn();
  void draw(Seat seat, int count);

  // battle.cpp
  void fly(const Move& move);
  void refit(const Move& move);
  void shoot(const Move& move);
  void hurt_ship(int id, int damage);
  void wreck(int id);
  void hurt_asset(Place place, int upgrade, int damage);
  void destroy_asset(Place place);
  void suffer_debris();

  // works.cpp
  void sweep(Place place, int orbital);
  void research(const Move& move);
  void repair(const Move& move);
  void lay(const Move& move);
  void build(const Move& move);
  void complete(int project);
  void abandon(int project);
  void launch(int orbital);
  /// Takes a project off the table, and returns its card.
  CardId take_project(Seat seat, int index);

  using What = Event::What;
  /// `make` gives the event, and is called only if anyone is listening.
  template <class Make>
  void tell(Make make, SeatSet audience = SeatSet::everyone()) {
    if (events_ == nullptr) return;
    events_->push_back({make(), audience});
    events_->back().event.player = field_.mover;
  }
  Event about(What what, Place place, int amount = 0) const {
    return {.what = what, .site = figure_at(field_, place), .amount = amount};
  }
  Event about(What what, const Ship& ship, int amount = 0) const {
    Event event = about(what, ship.at, amount);
    event.actor = figure_of(ship);
    event.orbital = ship.orbital;
    return event;
  }
  Event about_part(What what, Place place, int upgrade) const {
    return {.what = what,
            .site = figure_at(field_, place),
            .target = figure_at(field_, place, upgrade)};
  }
  static Event with(Event event, CardId card) {
    event.cards = {card};
    return event;
  }
  static Event with(Event event, const Project& project) {
    std::tie(event.project, event.kind, event.host) =
        std::tie(project.id, project.kind, project.host);
    return event;
  }

  Side& side() { return field_.sides[field_.mover]; }
  Secrets& own() { return state_.secrets[field_.mover]; }

  State& state_;
  Field& field_;
  Chance& chance_;
  Events* events_;
};

}  // namespace retro::fleets

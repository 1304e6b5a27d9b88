#pragma once

#include "games/fleets/fleets.hpp"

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

  /// `make` gives the event's phrase, and is called only if anyone is listening.
  template <class Make>
  void tell(Make make, SeatSet audience = SeatSet::everyone()) {
    if (events_ != nullptr)
      events_->push_back({make().with("player", player_at(field_.mover)), audience});
  }
  Side& side() { return field_.sides[field_.mover]; }
  Secrets& own() { return state_.secrets[field_.mover]; }

  State& state_;
  Field& field_;
  Chance& chance_;
  Events* events_;
};

}  // namespace retro::fleets

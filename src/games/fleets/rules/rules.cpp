// The course of a game: its start, each turn's start and end, and who wins.

#include <algorithm>

#include "assets/fleets.hpp"
#include "games/fleets/rules/referee.hpp"

namespace retro::fleets {

const GameInfo& Fleets::info() {
  static const GameInfo info = read_game_info(assets::fleets_files());
  return info;
}

Options Fleets::options(const Setup& setup) {
  return {.content = &content_under(setup.content()),
          .auto_draw = setup.option("auto-draw") == "on",
          .rulings = {setup.rules() == 1, setup.option("guard") != "printed"}};
}

std::vector<std::string> Fleets::check_pack(ContentSource source) {
  content_under(source);
  return {};
}

State set_up(const Options& options, Chance& /*chance*/, Events* /*events*/) {
  State state{options, {}, {}};
  state.field.content = options.content;
  state.field.rulings = options.rulings;
  return state;
}

SeatSet actors(const State& state) {
  const Field& field = state.field;
  if (field.phase == Phase::over) return {};
  if (field.phase != Phase::decks) return SeatSet::of(field.mover);
  SeatSet choosing;
  for (const Seat seat : {0, 1}) {
    if (state.secrets[seat].deck.empty()) choosing = choosing.with(seat);
  }
  return choosing;
}

std::optional<Outcome> outcome(const State& state) {
  const Field& field = state.field;
  if (field.phase != Phase::over) return std::nullopt;
  if (field.world({rival_of(field.mover), 0}).is_destroyed) {
    return Outcome{SeatSet::of(field.mover),
                   false,
                   Phrase{"fleets.end.homeworld"}.with(
                       "name", field.card_at({rival_of(field.mover), 0}).title),
                   {}};
  }
  return Outcome{{}, true, Phrase{"fleets.end.quiet"}.with("turns", quiet_turns_to_draw), {}};
}

void apply(State& state, Seat seat, const Move& move, Chance& chance, Events* events) {
  Referee{state, chance, events}.carry_out(seat, move);
}

void Referee::carry_out(Seat seat, const Move& move) {
  switch (move.verb) {
    case Verb::deck:
      submit_deck(seat, move.deck);
      break;
    case Verb::sweep:
      sweep(move.place, move.orbital);
      sweep_what_is_forced(move.place);
      break;
    case Verb::burn:
    case Verb::transfer:
    case Verb::scuttle:
      fly(move);
      break;
    case Verb::attack:
    case Verb::bombard:
    case Verb::fire:
      shoot(move);
      break;
    case Verb::refit:
      refit(move);
      break;
    case Verb::research:
      research(move);
      break;
    case Verb::repair:
      repair(move);
      break;
    case Verb::lay:
      lay(move);
      break;
    case Verb::build:
      build(move);
      break;
    case Verb::complete:
      complete(move.project);
      break;
    case Verb::abandon:
      abandon(move.project);
      break;
    case Verb::launch:
      launch(move.orbital);
      break;
    case Verb::next:
      field_.phase = static_cast<Phase>(static_cast<int>(field_.phase) + 1);
      break;
    case Verb::end:
      end_turn();
  }
  if (field_.phase == Phase::decks || field_.phase == Phase::over) return;
  field_.phase = busy_phase_from(field_, own(), field_.phase);
}

void Referee::submit_deck(Seat seat, const Deck& deck) {
  state_.secrets[seat].deck = deck;
  if (events_ != nullptr) events_->push_back({Event{What::deck_chosen, seat}});
  if (!actors(state_).empty()) return;
  for (const Seat each : {0, 1}) {
    field_.mover = each;
    std::vector<CardId>& cards = own().deck;
    side().worlds.push_back({cards.front()});
    cards.erase(cards.begin());
    tell([&] { return with({What::settles}, field_.world({each, 0}).card); });
    draw(each, field_.content->hand_size);
  }
  field_.mover = chance_.pick(2, [](int first) { return std::to_string(first); });
  tell([&] { return Event{What::first}; });
  begin_turn(field_.mover);
}

void Referee::draw(Seat seat, int count) {
  Secrets& secrets = state_.secrets[seat];
  const auto end = secrets.deck.begin() + count;
  if (count > 0) {
    tell([&] { return Event{.what = What::drew, .cards = {secrets.deck.begin(), end}}; },
         SeatSet::of(seat));
  }
  secrets.hand.insert(secrets.hand.end(), secrets.deck.begin(), end);
  secrets.deck.erase(secrets.deck.begin(), end);
  state_.secrets[rival_of(seat)].spied = no_card;
  field_.quiet = 0;
}

void Referee::begin_turn(Seat seat) {
  field_.mover = seat;
  field_.phase = Phase::upkeep;
  field_.turn = std::min(field_.turn + 1, most_turns);
  field_.quiet = std::min(field_.quiet + 1, most_turns);
  side().tracker = (side().tracker + 1) % track_positions;
  tell([&] { return Event{.what = What::turn, .amount = field_.turn}; });
  for (Ship& ship : field_.ships) {
    if (ship.owner == seat) ship = {ship.id, ship.card, ship.owner, ship.at, ship.orbital};
  }
  for (const Place place : field_.places_of(seat)) {
    for (Upgrade& upgrade : field_.world(place).upgrades) upgrade.has_fired = false;
    field_.world(place).sweeps = ability_at(field_, place, Does::sweep);
    sweep_what_is_forced(place);
  }
  const std::vector<CardId>& other_deck = state_.secrets[rival_of(seat)].deck;
  if (ability_of(field_, seat, Does::spy) == 0 || other_deck.empty()) return;
  own().spied = other_deck.front();
  tell([&] { return with({What::spied}, own().spied); }, SeatSet::of(seat));
}

/// The owner is asked only while it makes a difference which debris goes.
void Referee::sweep_what_is_forced(Place place) {
  World& world = field_.world(place);
  const int debris = debris_at(field_, place);
  if (debris > world.sweeps && std::ranges::max(world.debris) < debris) return;
  for (int orbital = 0; orbital < most_orbitals; ++orbital) {
    while (world.sweeps > 0 && world.debris[orbital] > 0) sweep(place, orbital);
  }
  world.sweeps = 0;
}

void Referee::end_turn() {
  suffer_debris();
  for (World& world : side().worlds) world.is_tapped = false;
  const Seat rival = rival_of(field_.mover);
  const bool is_stalled = state_.options.auto_draw && field_.quiet >= quiet_turns_to_draw;
  if (field_.world({rival, 0}).is_destroyed || is_stalled) {
    field_.phase = Phase::over;
  } else {
    begin_turn(rival);
  }
}

}  // namespace retro::fleets

#include "assets/starter.hpp"
#include "games/starter/rules/starter.hpp"

namespace retro::starter_game {

constexpr int target = 12;

const GameInfo& StarterGame::info() {
  static const GameInfo info = read_game_info(assets::starter_files());
  return info;
}

State set_up(const Options& /*options*/, Chance& chance, EventLog<Event>* /*events*/) {
  return {0, {Dice{chance.roll(6)}, Dice{chance.roll(6)}}};
}

SeatSet actors(const State& state) {
  return state.dice[state.mover].has_stood ? SeatSet{} : SeatSet::of(state.mover);
}

std::optional<Outcome> outcome(const State& state) {
  if (!actors(state).empty()) return std::nullopt;
  const auto score = [](Dice own) {
    return own.secret + own.open > target ? 0 : own.secret + own.open;
  };
  const std::vector scores{score(state.dice[0]), score(state.dice[1])};
  if (scores[0] == scores[1]) return Outcome{{}, true, Phrase{"starter.end"}, scores};
  return Outcome{SeatSet::of(scores[0] > scores[1] ? 0 : 1), false, Phrase{"starter.end"}, scores};
}

std::vector<Move> legal_moves(const State& state, Seat seat) {
  return actors(state).contains(seat) ? std::vector{Move::roll, Move::stand} : std::vector<Move>{};
}

std::optional<Phrase> refusal(const State& /*state*/, Seat /*seat*/, Move /*move*/) { return {}; }

void apply(State& state, Seat seat, Move move, Chance& chance, EventLog<Event>* events) {
  const int die = move == Move::roll ? chance.roll(6) : 0;
  Dice& own = state.dice[seat];
  own.open += die;
  // Only the open dice may stop a seat, or that would give its secret away.
  own.has_stood = move == Move::stand || own.open >= target;
  if (!state.dice[rival_of(seat)].has_stood) state.mover = rival_of(seat);
  if (events != nullptr) events->push_back({{seat, die}});
}

View view_of(const State& state, Seat viewer) {
  View view{viewer, {state.mover}};
  for (const Seat seat : {0, 1}) {
    const auto& [secret, open, has_stood] = state.dice[seat];
    view.known.dice[seat] = {seat == viewer || outcome(state) ? secret : 0, open, has_stood};
  }
  return view;
}

State imagine(const View& view, FastRandom& random) {
  State state = view.known;
  for (Dice& dice : state.dice) dice.secret = dice.secret == 0 ? random.roll(6) : dice.secret;
  return state;
}

}  // namespace retro::starter_game

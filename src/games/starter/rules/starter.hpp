#pragma once

// Each seat has a secret die, and rolls more in the open until it stands. The total nearest to
// twelve, and not above it, wins. src/core/game.hpp says what each function promises.

#include "core/game.hpp"

namespace retro::starter_game {

struct Options {};

struct Dice {
  /// In a view, 0 if the viewer may not know it.
  int secret = 0;
  int open = 0;
  bool has_stood = false;
  bool operator==(const Dice&) const = default;
};

struct State {
  Seat mover = 0;
  std::array<Dice, 2> dice{};
  bool operator==(const State&) const = default;
};

struct View {
  Seat viewer = spectator;
  State known;
  bool operator==(const View&) const = default;
};

enum class Move : std::uint8_t { roll, stand };

struct Event {
  Seat seat = 0;
  /// 0 if the seat stood.
  int die = 0;
  bool operator==(const Event&) const = default;
};

struct StarterGame {
  using Options = starter_game::Options;
  using State = starter_game::State;
  using View = starter_game::View;
  using Move = starter_game::Move;
  using Event = starter_game::Event;
  static const GameInfo& info();
  static Options options(const Setup& /*setup*/) { return {}; }
};

State set_up(const Options& options, Chance& chance, EventLog<Event>* events);
SeatSet actors(const State& state);
std::optional<Outcome> outcome(const State& state);
std::vector<Move> legal_moves(const State& state, Seat seat);
std::optional<Phrase> refusal(const State& state, Seat seat, Move move);
void apply(State& state, Seat seat, Move move, Chance& chance, EventLog<Event>* events);
View view_of(const State& state, Seat viewer);
State imagine(const View& view, FastRandom& random);

Phrase score_line(const Dice& dice);
Description describe(const View& view);
MoveLabel label(const View& view, Move move);
std::optional<Phrase> words_for(const Options& options, const Event& event);
std::string move_text(const State& state, Move move);
Move parse_move(const State& state, std::string_view text);
std::string position_text(const State& state);
State parse_position(const Options& options, std::string_view text);
Json view_json(const View& view);
View parse_view(const Options& options, const Json& json);
Json event_json(const Options& options, const Event& event);
Event parse_event(const Options& options, const Json& json);

static_assert(Game<StarterGame>);

}  // namespace retro::starter_game

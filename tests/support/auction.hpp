#pragma once

// A tiny game with the parts of the concept that Dragons lacks: chance, secrets, seats that act at
// once, and turns of several moves. In each of three rounds every seat rolls a secret die, may
// `wave` once, and makes a sealed `bid` of 1 to 3. The highest die plus bid scores a point.
// The option `flaw` breaks it on purpose, to show that the conformance suite notices.

#include "core/game.hpp"
#include "match/rules.hpp"

namespace retro::auction {

struct Options {
  int seats = 2;
  std::string flaw;
  bool operator==(const Options&) const = default;
};

struct Bidder {
  int die = 0;
  int bid = 0;
  int waves = 0;
  int score = 0;
  bool operator==(const Bidder&) const = default;
};

struct State {
  Options options;
  int round = 0;
  std::vector<Bidder> bidders;
  bool operator==(const State&) const = default;
};

/// In another seat's entry the die is 0, and a bid only says that one was made.
struct View {
  Seat viewer = spectator;
  State known;
  bool operator==(const View&) const = default;
};

/// A bid of 0 is a wave.
struct Move {
  int bid = 0;
  bool operator==(const Move&) const = default;
};

struct Event {
  /// The die that was rolled, or what a faulty move gives away.
  int die = 0;
  bool is_roll = false;
  bool operator==(const Event&) const = default;
};
using Events = EventLog<Event>;

struct Auction {
  using Options = auction::Options;
  using State = auction::State;
  using View = auction::View;
  using Move = auction::Move;
  using Event = auction::Event;
  static const GameInfo& info();
  static Options options(const Setup& setup) { return {setup.seats(), setup.option("flaw")}; }
};

State set_up(const Options& options, Chance& chance, Events* events);
SeatSet actors(const State& state);
std::optional<Outcome> outcome(const State& state);
std::vector<Move> legal_moves(const State& state, Seat seat);
std::optional<Phrase> refusal(const State& state, Seat seat, Move move);
void apply(State& state, Seat seat, Move move, Chance& chance, Events* events);
View view_of(const State& state, Seat viewer);
State imagine(const View& view, FastRandom& random);
Description describe(const View& view);
MoveLabel label(const View& view, Move move);
std::optional<Move> blank_draft(const State& state);
void pencil_in(State& state, Seat seat, Move move);
std::vector<Edit<Move>> edits_of(const State& state, Seat seat);
std::string move_text(const State& state, Move move);
Move parse_move(const State& state, std::string_view text);
std::string position_text(const State& state);
State parse_position(const Options& options, std::string_view text);
std::optional<Phrase> words_for(const Options& options, const Event& event);
Json event_json(const Options& options, const Event& event);
Event parse_event(const Options& options, const Json& json);
Json view_json(const View& view);
View parse_view(const Options& options, const Json& json);

/// Changes what the viewer may not know.
State disguise(State state, Seat viewer, FastRandom& random);
std::string wording(const Phrase& phrase);
const Rules& rules();

}  // namespace retro::auction

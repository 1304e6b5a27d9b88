#pragma once

// Retrograde: Dragons as a Game. docs/games/dragons.md has the rules.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/game.hpp"
#include "games/dragons/rules/routes.hpp"

namespace retro::dragons {

inline constexpr int quiet_plies_to_draw = 100;

struct Options {
  Movement movement = Movement::all_out;
  bool auto_draw = true;
  bool operator==(const Options&) const = default;
};

/// By seat and power: the pieces lost since the match began, which need not be all that are absent.
using Losses = std::array<std::array<int, kind_count>, 2>;

struct State {
  Options options;
  Board board;
  /// The hashes of the boards since the last capture, oldest first, without the present one.
  /// They are kept only for automatic draws.
  std::vector<std::uint64_t> earlier;
  Losses losses{};
  bool operator==(const State&) const = default;
};

/// Dragons has no secrets, so every viewer is told all of the state.
struct View {
  Seat viewer = spectator;
  Options options;
  Board board;
  std::vector<std::uint64_t> earlier;
  Losses losses{};
  bool operator==(const View&) const = default;
};

/// A flight, or without a route the news that the seat's spore is under attack.
struct Event {
  Seat seat = 0;
  Route route{};
  Kind piece = Kind::spore;
  std::optional<Kind> victim{};
  bool operator==(const Event&) const = default;
};

using Events = EventLog<Event>;

struct Dragons {
  using Options = dragons::Options;
  using State = dragons::State;
  using View = dragons::View;
  using Move = dragons::Move;
  using Event = dragons::Event;

  static const GameInfo& info();
  static Options options(const Setup& setup);
};

// rules.cpp
State set_up(const Options& options, Chance& chance, Events* events);
SeatSet actors(const State& state);
std::optional<Outcome> outcome(const State& state);
std::vector<Move> legal_moves(const State& state, Seat seat);
std::optional<Phrase> refusal(const State& state, Seat seat, Move move);
void apply(State& state, Seat seat, Move move, Chance& chance, Events* events);

// view.cpp
View view_of(const State& state, Seat viewer);
State imagine(const View& view, FastRandom& random);
Json view_json(const View& view);
View parse_view(const Options& options, const Json& json);
/// The strongest first.
std::vector<Kind> lost_pieces(const View& view, Seat seat);
/// Whether the mover's spore could be captured in reply to this legal move.
bool exposes_spore(const View& view, Move move);

// words.cpp
Description describe(const View& view);
MoveLabel label(const View& view, Move move);
Phrase name_of(Kind kind);
/// In assets/games/dragons/art.
std::string picture_of(Seat seat, Kind kind);
Phrase piece_on(const Board& board, Space space);

// notation.cpp
std::string move_text(const State& state, Move move);
Move parse_move(const State& state, std::string_view text);
std::string position_text(const State& state);
State parse_position(const Options& options, std::string_view text);

// events.cpp
std::optional<Phrase> words_for(const Options& options, const Event& event);
Mention mention_of(const View& view, const Event& event);
Sound sound_of(const Event& event);
Json event_json(const Options& options, const Event& event);
Event parse_event(const Options& options, const Json& json);

static_assert(Game<Dragons>);

}  // namespace retro::dragons

#pragma once

// Retros vs Rogues as a Game. docs/games/rogues.md has the rules.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/campaign.hpp"
#include "core/game.hpp"
#include "games/rogues/rules/happening.hpp"
#include "games/rogues/rules/state.hpp"

namespace retro::rogues {

enum class Verb : std::uint8_t {
  run,
  retro,
  place,
  door,
  shove,
  hack,
  take,
  surplus,
  bury,
  pass,
  quick,
};

inline constexpr std::array<std::string_view, 11> verb_ids{
    "run", "retro", "place", "door", "shove", "hack", "take", "surplus", "bury", "pass", "quick"};

/// Each verb uses the fields that its text names, and leaves the rest as they are here.
struct Move {
  Verb verb = Verb::pass;
  /// A type, an upgrade, or a shove's quarter turns from straight ahead.
  int what = none;
  Square at = nowhere;
  /// The upgrade that makes room.
  int swapped = none;
  Program program{};
  bool operator==(const Move&) const = default;
};

struct View {
  Seat viewer = spectator;
  State state;
  bool operator==(const View&) const = default;
};

using Events = EventLog<Happening>;

struct Rogues {
  using Options = rogues::Options;
  using State = rogues::State;
  using View = rogues::View;
  using Move = rogues::Move;
  using Event = rogues::Happening;

  static const GameInfo& info();
  static Options options(const Setup& setup);
  static Phrase name_luck(const Options& options, const std::string& word,
                          const std::vector<std::string>& possible);
  static Campaign campaign();
  static std::vector<std::string> check_pack(ContentSource source);
  static Json stock(ContentSource source);
  static PackLevels pack_levels(ContentSource source);
};

// rules.cpp
State set_up(const Options& options, Chance& chance, Events* events);
SeatSet actors(const State& state);
std::optional<Outcome> outcome(const State& state);
void apply(State& state, Seat seat, const Move& move, Chance& chance, Events* events);
/// The team loses together.
inline Outcome outcome_without(const State& /*state*/, Seat /*seat*/) { return {}; }

// questions.cpp
std::vector<Move> legal_moves(const State& state, Seat seat);
std::optional<Phrase> refusal(const State& state, Seat seat, const Move& move);
/// To the question on top of the agenda, unless it asks for programs. The usual one is first.
std::vector<Move> answers_in(const State& state);

// drafts.cpp
bool is_allowed(const State& state, Seat seat, const Program& program);
std::optional<Phrase> fault_in(const State& state, Seat seat, const Program& program);
/// Those that the seat's Retro can take at all.
std::vector<Instruction> instructions_for(const State& state, Seat seat);
std::optional<Move> blank_draft(const State& state);
void pencil_in(State& state, Seat seat, const Move& move);
std::vector<Edit<Move>> edits_of(const State& state, Seat seat);
Move random_move(const State& state, Seat seat, FastRandom& random);

// view.cpp
View view_of(const State& state, Seat viewer);
State imagine(const View& view, FastRandom& random);
Json view_json(const View& view);
View parse_view(const Options& options, const Json& json);

// description.cpp
Description describe(const View& view);
MoveLabel label(const View& view, const Move& move);

// notation.cpp and position.cpp
std::string move_text(const State& state, const Move& move);
Move parse_move(const State& state, std::string_view text);
std::string position_text(const State& state);
State parse_position(const Options& options, std::string_view text);

// happening.cpp
std::optional<Phrase> words_for(const Options& options, const Happening& event);
Mention mention_of(const View& view, const Happening& event);
Json event_json(const Options& options, const Happening& event);
Happening parse_event(const Options& options, const Json& json);

static_assert(Game<Rogues>);

}  // namespace retro::rogues

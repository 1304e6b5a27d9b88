#pragma once

// Retrograde: Fleets as a Game. docs/games/fleets.md has the rules.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/game.hpp"
#include "games/fleets/rules/decks.hpp"
#include "games/fleets/rules/events.hpp"
#include "games/fleets/rules/field.hpp"
#include "games/fleets/rules/shots.hpp"

namespace retro::fleets {

inline constexpr int quiet_turns_to_draw = 40;

struct Options {
  const Content* content = &built_in_content();
  bool auto_draw = true;
  Rulings rulings{};
  bool operator==(const Options&) const = default;
};

enum class Verb : std::uint8_t {
  deck,
  sweep,
  burn,
  transfer,
  scuttle,
  attack,
  bombard,
  refit,
  fire,
  research,
  repair,
  lay,
  build,
  complete,
  abandon,
  launch,
  next,
  end,
};

inline constexpr std::array<std::string_view, 18> verb_ids{
    "deck",     "sweep",  "burn", "transfer", "scuttle",  "attack",  "bombard", "refit", "fire",
    "research", "repair", "lay",  "build",    "complete", "abandon", "launch",  "next",  "end"};

/// Each verb uses the fields that its text names, and leaves the rest as they are here.
struct Move {
  Verb verb = Verb::end;
  int ship = 0;
  Place place{};
  int upgrade = none;
  /// The ship that is shot at.
  int target = 0;
  int project = 0;
  int orbital = none;
  /// The delta-vee spent, or the cards drawn.
  int amount = 0;
  CardId card = no_card;
  Deck deck{};
  bool operator==(const Move&) const = default;
};

/// What a seat alone knows.
struct Secrets {
  /// The top card first. Until both seats have chosen, it begins with the Homeworld.
  std::vector<CardId> deck;
  std::vector<CardId> hand;
  /// The cards of its projects, in their order.
  std::vector<CardId> face_down;
  std::vector<CardId> removed;
  /// The top card of the other deck, from when a spy saw it until it is drawn.
  CardId spied = no_card;
  bool operator==(const Secrets&) const = default;
};

struct State {
  Options options;
  Field field;
  std::array<Secrets, 2> secrets;
  bool operator==(const State&) const = default;
};

struct View {
  struct Piles {
    int deck = 0;
    int hand = 0;
    int removed = 0;
    bool operator==(const Piles&) const = default;
  };
  Seat viewer = spectator;
  Options options;
  Field field;
  std::array<Piles, 2> piles;
  Secrets own;
  bool operator==(const View&) const = default;
};

using Events = EventLog<Event>;

struct Fleets {
  using Options = fleets::Options;
  using State = fleets::State;
  using View = fleets::View;
  using Move = fleets::Move;
  using Event = fleets::Event;

  static const GameInfo& info();
  static Options options(const Setup& setup);
  static Phrase name_luck(const Options& options, const std::string& word,
                          const std::vector<std::string>& possible);
  static std::vector<std::string> check_pack(ContentSource source);
  static std::vector<std::string> optional_words(ContentSource source);
  static Json stock(ContentSource source);
};

// rules.cpp
State set_up(const Options& options, Chance& chance, Events* events);
SeatSet actors(const State& state);
std::optional<Outcome> outcome(const State& state);
void apply(State& state, Seat seat, const Move& move, Chance& chance, Events* events);

// moves.cpp and refusals.cpp. What a mover may do depends only on the field and its own secrets.
std::vector<Move> legal_moves(const State& state, Seat seat);
std::optional<Phrase> refusal(const State& state, Seat seat, const Move& move);
std::vector<Move> moves_in(const Field& field, const Secrets& own);
/// The key of the reason against a move, or null.
const char* fault_in(const Field& field, const Secrets& own, const Move& move);
std::optional<Phrase> refusal_in(const Field& field, const Secrets& own, const Move& move);
/// The first phase from `first` on in which the mover has something to do, or `end`.
Phase busy_phase_from(const Field& field, const Secrets& own, Phase first);
/// For an attack, a missile or a bombardment whose ships and targets exist.
Shot shot_of(const Field& field, const Move& move);

/// What a `build` puts into its project.
int power_of(const Field& field, const Move& build);

// view.cpp
View view_of(const State& state, Seat viewer);
State imagine(const View& view, FastRandom& random);
Json view_json(const View& view);
View parse_view(const Options& options, const Json& json);

// description.cpp and labels.cpp
Description describe(const View& view);
MoveLabel label(const View& view, const Move& move);

// notation.cpp, position_text.cpp and position_reader.cpp
std::string move_text(const State& state, const Move& move);
Move parse_move(const State& state, std::string_view text);
std::string position_text(const State& state);
State parse_position(const Options& options, std::string_view text);

// events.cpp
std::optional<Phrase> words_for(const Options& options, const Event& event);
Mention mention_of(const View& view, const Event& event);
Sound sound_of(const Event& event);
Json event_json(const Options& options, const Event& event);
Event parse_event(const Options& options, const Json& json);

static_assert(Game<Fleets>);

}  // namespace retro::fleets

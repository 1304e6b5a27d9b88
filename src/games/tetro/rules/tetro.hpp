#pragma once

// Retro Tetro as a Game. docs/games/tetro.md has the rules.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/campaign.hpp"
#include "core/game.hpp"
#include "games/tetro/rules/scoring.hpp"
#include "games/tetro/rules/turn.hpp"

namespace retro::tetro {

inline constexpr int no_objective = -1;

struct Options {
  const Content* content = &built_in_content();
  int seats = 1;
  bool has_objectives = true;
  int side = 0;
  /// The campaign's level from 1, or 0.
  int level = 0;
  /// Who leads the first round.
  Seat first = 0;

  /// Rounds count from 0.
  Seat leader_in(int round) const { return (first + round) % seats; }
  const Sheet& sheet() const { return content->sides[side].sheet; }
  /// Null outside the campaign.
  const CampaignLevel* campaign_level() const {
    return level == 0 ? nullptr : &content->levels[level - 1];
  }
  const Objective* objective(int index) const {
    return index == no_objective ? nullptr : &content->objectives[index];
  }
  bool operator==(const Options&) const = default;
};

enum class Phase : std::uint8_t { keep, play, place, over };

/// How far the game has come, which everyone knows.
struct Round {
  /// How many rounds are over.
  int finished = 0;
  /// The card being placed, if any.
  Card card = no_card;
  /// The cards of earlier rounds. A written position may leave some out.
  std::vector<Card> played;
  bool operator==(const Round&) const = default;
};

/// What a seat alone knows.
struct Secrets {
  std::vector<Card> hand;
  /// The objectives that it has yet to choose between.
  std::vector<int> offered;
  int objective = no_objective;
  /// Its moves for this round's card.
  std::vector<Move> turn;
  bool operator==(const Secrets&) const = default;
};

/// The deck has no order: each draw is from the cards that nobody has seen, which comes to the same
/// as a shuffle with six cards put back in the box.
struct State {
  Options options;
  Round round;
  /// By seat, as the round found them.
  std::vector<Board> boards;
  std::vector<Secrets> secrets;
  bool operator==(const State&) const = default;
};

struct View {
  Seat viewer = spectator;
  Options options;
  Round round;
  Phase phase = Phase::play;
  SeatSet actors;
  std::vector<Board> boards;
  Secrets own;
  /// By seat, once the game is over.
  std::vector<int> objectives;
  bool operator==(const View&) const = default;
};

struct Event {
  /// `has_kept` and `has_placed` are all that the other seats learn at the time.
  enum class Kind : std::uint8_t { drew, kept, has_kept, played, placed, has_placed };
  Kind kind = Kind::drew;
  Seat seat = 0;
  /// For a card that is drawn, the move that would play it.
  Move move{};
  /// The round of a card, or the coins paid for a pass.
  int number = 0;
  std::vector<Effect> effects{};
  bool operator==(const Event&) const = default;
};

using Events = EventLog<Event>;

struct Tetro {
  using Options = tetro::Options;
  using State = tetro::State;
  using View = tetro::View;
  using Move = tetro::Move;
  using Event = tetro::Event;

  static const GameInfo& info();
  static Options options(const Setup& setup);
  static Phrase name_luck(const Options& options, const std::string& word,
                          const std::vector<std::string>& possible);
  static Campaign campaign();
  static std::vector<std::string> check_pack(ContentSource source);
  static std::vector<std::string> optional_words(ContentSource source);
  static Json stock(ContentSource source);
  static PackLevels pack_levels(ContentSource source);
};

// rules.cpp
State set_up(const Options& options, Chance& chance, Events* events);
Phase phase_of(const State& state);
SeatSet actors(const State& state);
Seat next_to_lead(const State& state);
std::vector<Move> legal_moves(const State& state, Seat seat);
void apply(State& state, Seat seat, const Move& move, Chance& chance, Events* events);

// refusals.cpp
std::optional<Phrase> refusal(const State& state, Seat seat, const Move& move);
/// Why a turn that is not over may not go on with this drop, pass or `done`.
std::optional<Phrase> refusal_in(const Options& options, const Turn& turn, const Move& move);

// cards.cpp
Seat leader_of(const Options& options, const Round& round);
/// How many cards a seat holds, once the hands are dealt.
int cards_due(const Options& options, const Round& round, Seat seat);
/// The cards that are neither played nor in `held`. One card too many is a Problem.
std::vector<Card> cards_left(const Content& content, const Round& round,
                             const std::vector<Card>& held);
/// Fills a seat's hand, and returns the cards that it drew.
std::vector<Card> draw_up(State& state, Seat seat, Chance& chance);
/// One that no seat has.
int draw_objective(const State& state, Chance& chance);

// outcome.cpp
std::optional<Outcome> outcome(const State& state);
Outcome outcome_without(const State& state, Seat seat);

// view.cpp
View view_of(const State& state, Seat viewer);
State imagine(const View& view, FastRandom& random);
Json view_json(const View& view);
View parse_view(const Options& options, const Json& json);
/// The viewer's own turn so far. The viewer must have a seat.
Turn turn_in(const View& view);
/// A seat's board as the viewer knows it, which for the viewer includes this round's moves.
Board board_in(const View& view, Seat seat);
/// Null if the seat has none, or the viewer does not know it.
const Objective* objective_in(const View& view, Seat seat);

// description.cpp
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

static_assert(Game<Tetro>);

}  // namespace retro::tetro

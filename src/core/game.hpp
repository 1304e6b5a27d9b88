#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/chance.hpp"
#include "core/events.hpp"
#include "core/json_fwd.hpp"
#include "core/phrase.hpp"
#include "core/seats.hpp"
#include "core/setup.hpp"

namespace retro {

/// A line of a scorepad.
struct ScoreLine {
  enum class Kind : std::uint8_t { points, total, tie_break };
  Kind kind = Kind::points;
  Phrase label;
  /// By seat.
  std::vector<int> values;
};

struct Outcome {
  /// Several seats may share a win, and nobody wins a lost co-operative game.
  SeatSet winners;
  bool is_draw = false;
  Phrase reason;
  /// By seat, in games that count points.
  std::vector<int> scores;
  /// How the scores came about.
  std::vector<ScoreLine> scorepad{};
  /// Whatever else the end brings to light.
  std::vector<Phrase> notes{};
};

/// A view in words.
struct Description {
  struct Section {
    Phrase title;
    std::vector<Phrase> lines;
  };
  /// What the viewer is asked to do, or is waiting for.
  Phrase prompt;
  std::vector<Section> sections;
  /// The screen in web/games/ID can help with this decision.
  bool offers_screen = false;
};

/// A move in words. Moves with equal groups are offered together.
struct MoveLabel {
  Phrase group;
  Phrase text;
};

/// One change to a draft.
template <class Move>
struct Edit {
  Move result;
  MoveLabel label;
};

/// A game is a tag `G` that names five plain values, and free functions beside them. Functions
/// that read text or JSON throw a Problem on bad input. None reads a clock or keeps any state.
///
/// A game may also have these:
/// - `next_to_lead(state)`: the seat that will act alone once the present actors have moved. On a
///   shared device it goes last, and keeps the device.
/// - `outcome_without(state, seat)`: the end if that seat gives up. Otherwise all the others win.
/// - `sound_of(event)`: a Sound.
/// - `mention_of(view, event)`: a Mention, given a spectator's view after the move.
/// - `G::campaign()`: the levels that its option `level` chooses among.
/// - `G::name_luck(options, word, possible)`: a result of chance as a Phrase, if it is no number.
/// - `G::check_pack(source)`: reads a pack's content, and lists the keys of the words that it
/// needs.
/// - `G::optional_words(source)`: the keys that a pack may also word.
/// - `G::stock(source)`: the JSON that a pack changes, if that is more than content.json.
/// - `G::pack_levels(source)`: the levels that a pack adds or changes.
/// - `random_move(state, seat, random)`: for blind play, where listed moves are only examples.
///
/// One whose submissions are written in the open has all of these:
/// - `blank_draft(state)`: while they are written, the one that stands for a seat that writes none.
/// - `pencil_in(state, seat, move)`: shows a draft in the state, and commits nothing.
/// - `edits_of(state, seat)`: the drafts that are one change away from the seat's.
template <class G>
concept Game =
    std::copyable<typename G::Options> && std::regular<typename G::State> &&
    std::regular<typename G::View> && std::regular<typename G::Move> &&
    std::regular<typename G::Event> &&
    requires(const Setup& setup, const typename G::Options& options, typename G::State& changing,
             const typename G::State& state, const typename G::View& view,
             const typename G::Move& move, Seat seat, Chance& chance, FastRandom& random,
             const typename G::Event& event, EventLog<typename G::Event>* events,
             std::string_view text, const Json& json) {
      { G::info() } -> std::same_as<const GameInfo&>;
      { G::options(setup) } -> std::same_as<typename G::Options>;
      { set_up(options, chance, events) } -> std::same_as<typename G::State>;

      // Who may move now: nobody exactly when there is an outcome.
      { actors(state) } -> std::same_as<SeatSet>;
      { outcome(state) } -> std::same_as<std::optional<Outcome>>;
      // For an actor, at least one move. They may depend only on what that seat knows.
      { legal_moves(state, seat) } -> std::same_as<std::vector<typename G::Move>>;
      // Why an actor may not make a move. It passes every listed move and no other, except
      // submissions: choices too many to list, of which `legal_moves` gives examples.
      { refusal(state, seat, move) } -> std::same_as<std::optional<Phrase>>;
      // The move must have no refusal.
      { apply(changing, seat, move, chance, events) } -> std::same_as<void>;

      // Built by listing what the seat, or a spectator, may know: never by censoring a state.
      { view_of(state, seat) } -> std::same_as<typename G::View>;
      // Any state that would give this view, with the unknown parts made up.
      { imagine(view, random) } -> std::same_as<typename G::State>;
      { describe(view) } -> std::same_as<Description>;
      { label(view, move) } -> std::same_as<MoveLabel>;
      // Nothing for an event that is only for the eye.
      { words_for(options, event) } -> std::same_as<std::optional<Phrase>>;

      // One line each, without `#`.
      { move_text(state, move) } -> std::same_as<std::string>;
      { parse_move(state, text) } -> std::same_as<typename G::Move>;
      { position_text(state) } -> std::same_as<std::string>;
      { parse_position(options, text) } -> std::same_as<typename G::State>;
      requires std::same_as<decltype(view_json(view)), Json>;
      { parse_view(options, json) } -> std::same_as<typename G::View>;
      requires std::same_as<decltype(event_json(options, event)), Json>;
      // It may come from another device, so all that it names must be shown to exist.
      { parse_event(options, json) } -> std::same_as<typename G::Event>;
    };

template <class State>
concept HasDrafts = requires(const State& state) { blank_draft(state); };

/// What a player who does not look would do. The seat must be an actor.
template <class State>
auto blind_move(const State& state, Seat seat, FastRandom& random) {
  if constexpr (requires { random_move(state, seat, random); }) {
    return random_move(state, seat, random);
  } else {
    return random.one_of(legal_moves(state, seat));
  }
}

}  // namespace retro

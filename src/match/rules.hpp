#pragma once

// The face that every game shows to a match: text and JSON, and none of the game's own types.

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/campaign.hpp"
#include "core/game.hpp"

namespace retro {

class Position;
using PositionPtr = std::shared_ptr<const Position>;

struct ListedMove {
  std::string text;
  MoveLabel label;
};

struct Played {
  PositionPtr position;
  /// The move as the game itself writes it.
  std::string text;
};

/// One state of one game. It never changes, so a match can keep them all for undo and review.
class Position {
 public:
  virtual ~Position() = default;

  virtual SeatSet actors() const = 0;
  /// The seat that should come last among the actors, where they share a device.
  virtual std::optional<Seat> next_to_lead() const = 0;
  virtual std::optional<Outcome> outcome() const = 0;
  /// The end if this seat gives up, without its reason. Nothing means that all the others win.
  virtual std::optional<Outcome> outcome_without(Seat seat) const = 0;
  virtual std::vector<ListedMove> moves(Seat seat) const = 0;
  /// The seat must be an actor. A move that is not legal is a Problem.
  virtual Played play(Seat seat, std::string_view move, Chance& chance) const = 0;
  /// While the actors write drafts, the move that stands for one that writes none.
  virtual std::optional<std::string> blank_draft() const = 0;
  /// Only while drafts are written. One that could not be played is a Problem.
  virtual Played pencil(Seat seat, std::string_view draft) const = 0;
  virtual std::vector<ListedMove> edits(Seat seat) const = 0;
  virtual Json view(Seat viewer) const = 0;
  virtual Description describe(Seat viewer) const = 0;
  // These four are of the move that led here.
  virtual Json events(Seat viewer) const = 0;
  virtual EventLog<Phrase> words() const = 0;
  /// One for each of the words that the viewer is told, or none in a game without them.
  virtual std::vector<Mention> mentions(Seat viewer) const = 0;
  virtual Sound sound(Seat viewer) const = 0;
  /// This holds every secret.
  virtual std::string text() const = 0;
};

struct Rules {
  const GameInfo& (*info)();
  /// Refuses options that the game cannot play under.
  void (*check)(const Setup& setup);
  /// Refuses faulty content, and lists the keys of the wording that it needs.
  std::vector<std::string> (*check_pack)(ContentSource source);
  /// The rest of what it may word, once it has been checked.
  std::vector<std::string> (*optional_words)(ContentSource source);
  /// The content that a pack changes.
  Json (*stock)(ContentSource source);
  PackLevels (*pack_levels)(ContentSource source);
  /// Refuses events that the game could not have made.
  void (*check_events)(const Setup& setup, const Json& events);
  /// It has no levels in a game without one.
  Campaign (*campaign)();
  PositionPtr (*set_up)(const Setup& setup, Chance& chance);
  PositionPtr (*parse_position)(const Setup& setup, std::string_view text);
  /// A result of chance in words, given all that were possible.
  Phrase (*name_luck)(const Setup& setup, const std::string& word,
                      const std::vector<std::string>& possible);
  /// Any position that might give this view.
  PositionPtr (*imagine)(const Setup& setup, const Json& view, std::uint64_t seed);
};

}  // namespace retro

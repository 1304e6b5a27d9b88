#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/clocks.hpp"
#include "match/luck.hpp"
#include "match/record.hpp"
#include "match/round_timer.hpp"
#include "match/rules.hpp"

namespace retro {

inline constexpr int most_steps = 50'000;

/// What is settled before the first move.
struct Terms {
  const Rules* rules;
  Setup setup;
  std::vector<Player> players;
  std::string id;
  std::string seed;
  std::uint32_t draws = 0;
  /// Null for the game's own set-up.
  PositionPtr start;
};

/// A proposal that stands until all of `waiting` accept it or one declines.
struct Offer {
  Seat from = 0;
  SeatSet waiting;
};

/// One line of the record, and everything as it stood after it.
struct Step {
  Entry entry;
  std::vector<std::string> chance_results;
  /// What the log says of it.
  EventLog<Phrase> words;
  PositionPtr position;
  int moves_made = 0;
  /// A move that came of the same press as its player's last. A record does not keep this.
  bool follows = false;
  Luck::Mark luck;
  Clocks clocks;
  std::optional<Offer> draw_offer;
  /// Who has offered a draw since the last move. Endless offers would run down the other clock.
  SeatSet have_offered;
  std::optional<Outcome> outcome;
};

/// The history of a match, and what may be added to it. It is told of time, and reads no clock.
class Match {
 public:
  /// `luck` may script the set-up.
  Match(Terms terms, Luck luck);

  const Terms& terms() const { return terms_; }
  const Luck& luck() const { return luck_; }
  /// The first is the set-up.
  const std::vector<Step>& steps() const { return steps_; }
  const Step& now() const { return steps_.back(); }
  /// The last step at which this many moves had been made.
  const Step& after_moves(int count) const;
  SeatSet actors() const { return now().outcome ? SeatSet{} : now().position->actors(); }
  SeatSet humans() const;
  /// Whether the actors are writing drafts.
  bool is_drafting() const { return !now().outcome && now().position->blank_draft(); }
  const RoundTimer& timer() const { return timer_; }
  /// Whether the seat is writing against the round timer.
  bool is_timed(Seat seat) const {
    return timer_.times(seat) && is_drafting() && actors().contains(seat);
  }

  /// Carries out a line of a record, or throws a Problem and changes nothing.
  void enact(const Entry& entry);
  void end_replay() { luck_.stop_refusing(); }
  void rename(Seat seat, const std::string& name) { terms_.players[seat].name = name; }
  /// The record then reads as if the computer had always had the seat.
  void hand_over(Seat seat, Level level);
  /// Marks the move of that number, if there is one, as one that `follows`.
  void join_move(int number);
  /// Strikes out the last line, which must be the seat's offer.
  void withdraw_draw(Seat seat);
  /// Runs the actors' clocks, and logs a timeout if one runs out.
  void spend(Milliseconds time);
  /// Runs one seat's round timer, as far as zero.
  void spend_timer(Seat seat, Milliseconds time);

  /// Goes back to just before a step. Chance goes back too, so the same move has the same luck.
  void rewind_to_before(std::size_t step);
  bool can_redo() const { return !undone_.empty(); }
  void redo();

 private:
  void play(const Entry& entry, Step& next) const;
  void concede(const Entry& entry, Step& next) const;
  void call_time(Seat seat, Step& next) const;
  void propose_draw(Seat seat, Step& next) const;
  void answer_draw(const Entry& entry, Step& next) const;

  Terms terms_;
  std::optional<TimeControl> time_control_;
  RoundTimer timer_;
  Luck luck_;
  std::vector<Step> steps_;
  /// What each undo removed, after the step that it went back to as that then stood. Latest last.
  std::vector<std::vector<Step>> undone_;
};

/// Refuses a number that is not one of the match's seats.
void require_seat(const Setup& setup, Seat seat);

}  // namespace retro

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "match/match.hpp"

namespace retro {

/// What a seat asks of the host, whether it is a local human, a remote one or a computer.
struct Request {
  enum class Kind : std::uint8_t {
    move,
    resign,
    offer_draw,
    undo,
    redo,
    accept,
    decline,
    draft,
    start_timer,
    /// Takes back the seat's own offer, which nobody has answered.
    withdraw,
    /// Gives the seat to a computer for the rest of the match.
    hand_over
  };
  Kind kind = Kind::move;
  Seat seat = 0;
  /// For a move or a draft: the decision that it answers, from the seat's snapshot.
  int decision = 0;
  std::string move{};
  /// The move came of the same press as the seat's last, and an undo takes both back.
  bool follows = false;
};

/// Who plays for a player who has left.
inline constexpr Level stand_in_level = Level::medium;

Request read_request(const Json& json);

using Drafts = std::array<std::string, most_seats>;

/// The one authority over a match in play. Times are on any clock that does not run backwards.
class Host {
 public:
  /// The clocks run from `now`: a match does not lose time while it is closed.
  Host(Match match, Milliseconds now);

  const Match& match() const { return match_; }
  /// Numbers the decision that a seat faces. It changes when the seat moves, when it gains or
  /// loses the turn, and on undo and redo; another seat's move alone leaves it.
  int decision_of(Seat seat) const { return decisions_[seat]; }
  /// A takeback that waits for consent. It is not recorded, and lapses at the next step.
  const std::optional<Offer>& takeback_offer() const { return takeback_offer_; }

  /// What each seat has written and not yet committed, or nothing. Drafts are not recorded.
  const Drafts& drafts() const { return drafts_; }
  /// The present position, with the drafts in it.
  PositionPtr position() const;
  /// Whose clocks run. A round timer waits until its seat has the table in front of it.
  SeatSet running() const;
  bool is_paused() const { return is_paused_; }

  /// Stops or frees every clock.
  void pause(bool is_so) { is_paused_ = is_so; }

  // For an online table.
  void stop_timer(Seat seat) { timed_ = timed_.without(seat); }
  void rename(Seat seat, const std::string& name) { match_.rename(seat, name); }
  void restore_decisions(const std::vector<int>& decisions);

  void advance_to(Milliseconds now);
  /// A refused request is a Problem, and changes nothing but the time.
  void handle(const Request& request, Milliseconds now);

 private:
  void enact(const Entry& entry);
  void run_timers(Milliseconds time);
  void write_draft(Seat seat, std::string_view text);
  void ask_takeback(Seat seat);
  void withdraw_offer(Seat seat);
  void answer(Seat seat, bool accepts);
  void settle_takeback(Offer offer);
  void renumber(SeatSet seats);

  Match match_;
  Milliseconds time_;
  std::array<int, most_seats> decisions_{};
  std::optional<Offer> takeback_offer_;
  Drafts drafts_;
  /// As they stood at each undo, for redo.
  std::vector<Drafts> undone_drafts_;
  SeatSet timed_;
  bool is_paused_ = false;
};

}  // namespace retro

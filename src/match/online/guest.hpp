#pragma once

#include <map>
#include <optional>

#include "core/seats.hpp"
#include "match/online/channel.hpp"
#include "match/online/protocol.hpp"
#include "match/rules.hpp"

namespace retro {

/// A guest's end of an online table. It has no record: it keeps the reports that it was sent, and
/// its own requests until the host has answered them.
class Guest {
 public:
  /// `saved` is what `saved()` gave. For a new guest it needs only a `token` and a `name`.
  Guest(const Json& saved, std::vector<const Rules*> games);

  Json saved() const;

  void connect(Milliseconds now);
  /// The clocks stand still until the host is heard from again.
  void disconnect();
  void receive(std::string_view frame, Milliseconds now);
  /// Requests are kept, and sent again after a break. Reactions and the like are not.
  void send(Json message);
  Traffic flush(Milliseconds now);

  /// Null until the host has sent one.
  Json status(Milliseconds now) const;
  /// Null if it has not been sent. The host is then asked for it.
  Json snapshot(Seat viewer, int moves, Milliseconds now);
  Json log(int first) const;
  /// Rises whenever one of those would give something new.
  int revision() const { return revision_; }
  /// The JSON of the match's content pack, or nothing.
  const std::string& pack() const { return pack_; }
  /// Nothing until the match is over.
  const std::string& record() const { return record_; }

  // absence.cpp
  /// The present as the host last sent it, for `recall` to show after a reload.
  Json last_seen() const;
  void recall(const Json& seen);
  /// The position that a seat sees, with all that it does not know made up.
  std::string imagined_position(Seat seat, std::uint64_t seed, Milliseconds now);

 private:
  /// Shows the seat's unanswered moves, as far as they depend on no luck and no secret.
  void play_pending(Json& snapshot) const;

  void hear(const Json& message, Milliseconds now);
  void take_update(const Json& update, Milliseconds now);
  const Rules& rules_in(const Json& status) const;
  void check(const Json& status, const Json& snapshot) const;
  void keep(const Json& snapshot);
  int moves_pending(Seat seat) const;
  void run_clocks(Json& report, Milliseconds now) const;

  std::vector<const Rules*> games_;
  Json hello_;
  std::optional<Channel> channel_;
  /// The host has answered on this link.
  bool is_welcome_ = false;
  bool is_broken_ = false;
  /// The host has said that the table is not for us.
  bool is_sent_away_ = false;
  Milliseconds heard_at_ = 0;
  int last_number_ = 0;
  std::vector<Json> pending_;
  std::vector<Json> notes_;

  int revision_ = 0;
  Json status_;
  Milliseconds status_time_ = 0;
  std::vector<Json> log_;
  /// How often entries that the log already had were replaced.
  int rewrites_ = 0;
  /// By the number of moves, and then the viewer. Text takes a fraction of the memory.
  std::map<std::pair<int, Seat>, std::string> snapshots_;
  std::pair<int, Seat> asked_for_{-1, spectator};
  Milliseconds asked_at_ = 0;
  std::string pack_;
  std::string record_;
};

}  // namespace retro

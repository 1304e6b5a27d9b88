#pragma once

#include <map>

#include "match/host.hpp"
#include "match/online/channel.hpp"
#include "match/online/protocol.hpp"
#include "match/online/seating.hpp"

namespace retro {

/// The host's end of an online table. It lets guests ask things of a Host, and sends each only what
/// its seats may know. Links are the caller's, who numbers them.
class Room {
 public:
  /// `saved` is what `saved()` gave. For a new table it needs only `members` and `chairs`.
  /// `update_advice` is the sentence for a guest whose release is too old to have one of its own.
  Room(Host& host, const Json& saved, std::string update_advice = "");

  /// It must be stored with the record, before the frames of `flush` are sent.
  Json saved() const;
  /// The host's status report, as one device is to see it.
  Json status(Device reader) const;

  void connect(int link, Milliseconds now);
  void disconnect(int link);
  /// Nothing in a frame can throw, or harm the match.
  void receive(int link, std::string_view frame, Milliseconds now);
  /// Carries out a message from the host's own device. A refusal is a Problem.
  void command(const Json& message, Milliseconds now) { obey(host_device, message, now); }
  /// The Host now holds the rematch, in which everyone has moved up a seat.
  void begin_rematch();
  /// Tells every guest that the table is closed.
  void close();
  /// Tells every guest that the host is going, and may come back.
  void leave();
  /// While the host's own network is down, no absence is held against a guest.
  void set_cut_off(bool is_so) { is_cut_off_ = is_so; }
  /// In place of the Host's own. No clock runs while the host is asleep, a seat is open, or a guest
  /// is away and has grace left.
  void advance_to(Milliseconds now);
  /// A `busy` link has not yet sent what it was last given, so nothing is heaped on it.
  Traffic flush(Milliseconds now, const std::vector<int>& busy = {});

 private:
  /// Allows a burst, and then a steady rate.
  struct Allowance {
    Milliseconds free_at = 0;
    bool spend(Milliseconds now, Milliseconds cost, int burst);
  };
  struct Link {
    Channel channel;
    Milliseconds opened_at = 0;
    Device device = no_device;
    bool is_closing = false;
    Allowance frames{};
    Allowance messages{};
    Allowance signals{};
    /// What it was last sent.
    std::string shown{};
    std::size_t steps = 0;
    std::optional<SeatSet> seats{};
  };

  // room.cpp
  void hear(Link& link, std::string_view text, Milliseconds now);
  void greet(Link& link, const Json& hello);
  void require_same_release(const Json& hello);
  void shut(Link& link, const Phrase& reason);
  void update(Link& link);
  void send_past(Link& link, const Json& message);
  void take_attendance(Milliseconds now);
  void start_timers(Milliseconds now);

  // orders.cpp
  void obey(Device device, const Json& message, Milliseconds now);
  void request(Device device, const Json& message, Milliseconds now);
  void sit(Device device, Seat seat);
  void rename(Device device, const std::string& name);
  void signal(Device device, const std::string& type, const std::string& what);
  void seat_newcomer(Device device, const Json& hello);
  void assign(Seat seat, const std::string& use);
  void give(Seat seat, Device holder);
  void remove(Device guest);

  Host* host_;
  Seating seating_;
  std::map<int, Link> links_;
  std::vector<Json> notes_;
  std::string update_advice_;
  bool is_cut_off_ = false;
  Milliseconds time_ = 0;
  /// By seat: since when a guest could have started its round timer.
  std::array<Milliseconds, most_seats> untimed_since_{};
};

}  // namespace retro

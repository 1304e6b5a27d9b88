#pragma once

#include <deque>
#include <memory>

#include "core/chance.hpp"
#include "match/online/guest.hpp"
#include "match/online/room.hpp"
#include "support/basics.hpp"

namespace retro::testing {

/// A host and its guests, joined by links that are as bad as a test likes.
class Wire {
 public:
  /// Each is a chance in a hundred, for every frame.
  struct Faults {
    int drops = 0;
    int repeats = 0;
    int delays = 0;
  };

  /// The seats in `open` wait for guests.
  Wire(const Match& match, SeatSet open, std::uint64_t seed = 1);

  /// Returns the guest's number.
  int add_guest(const std::string& name = "", bool watches = false, SeatSet claims = {});
  void cut(int number);
  /// Each starts again from what it had stored.
  void reload_guest(int number);
  void reload_host();
  /// A quarter of a second. Guests without a link dial again.
  void step();
  void run(Milliseconds time);

  Guest& guest(int number) { return peers_[number].guest; }
  int link_of(int number) const { return peers_[number].link; }
  Json status(int number) { return guest(number).status(now); }
  const Match& match() const { return host->match(); }
  void ask(int number, const std::string& kind, Seat seat, const std::string& move = "");
  void command(const std::string& json) { room->command(parse_json(json), now); }
  /// The refusals and farewells that the guest has had since the last call, one on each line.
  std::string complaints(int number);

  Faults faults;
  Milliseconds now = 0;
  std::unique_ptr<Host> host;
  std::unique_ptr<Room> room;
  /// All that the host has sent.
  std::string sent;

 private:
  struct Peer {
    Guest guest;
    int link = 0;
    bool is_sent_away = false;
    std::string complaints{};
  };
  struct Frame {
    Milliseconds due = 0;
    int link = 0;
    bool is_for_host = false;
    std::string text;
  };

  std::vector<const Rules*> games() const { return {match().terms().rules}; }
  void carry(int link, bool is_for_host, const std::string& text);
  void deliver(const Frame& frame);
  void serve(Peer& peer);

  FastRandom random_;
  std::deque<Peer> peers_;
  std::vector<Frame> in_flight_;
  int last_link_ = 0;
};

}  // namespace retro::testing

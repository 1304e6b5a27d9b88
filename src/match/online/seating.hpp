#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/json_fwd.hpp"
#include "match/match.hpp"

namespace retro {

/// The host's own device, or a guest's by its place in the list.
using Device = int;
inline constexpr Device host_device = -1;
inline constexpr Device no_device = -2;
/// At a table that has been carried on from another: whoever had the seat there, and has yet to
/// come.
inline constexpr Device former_device = -3;
inline constexpr std::size_t most_guests = 12;
/// For how long in a match the clocks wait for one guest.
inline constexpr Milliseconds grace = 60'000;

/// Who is at an online table, and in which seats. A seat belongs to a token, not to a link.
struct Seating {
  struct Member {
    std::string token;
    std::string name{};
    /// The number of its last request that was answered.
    int handled = 0;
    bool is_removed = false;
    bool has_result = false;
    Milliseconds grace_used = 0;
    bool is_present = false;
    /// It has been here since the host last came, so an absence is its own doing.
    bool has_been_here = false;
  };
  struct Chair {
    Device holder = host_device;
    /// A computer plays it for now.
    std::optional<Level> stand_in{};
    bool wants_rematch = false;

    bool is_open() const { return holder == no_device && !stand_in; }
  };

  std::vector<Member> members;
  std::vector<Chair> chairs;

  /// The human seats that a device plays now.
  SeatSet seats_of(Device device, const Match& match) const;
  /// Finds or adds a guest. One that is removed, or one too many, is a Problem.
  Device admit(const std::string& token);
  /// Whether the clocks must wait for somebody.
  bool is_anyone_awaited(const Match& match) const;
  void spend_grace(Milliseconds time);
  /// The seats whose guests have not been given the end of the match.
  SeatSet owed_result(const Match& match) const;
  bool is_rematch_agreed(const Match& match) const;

  /// Without the tokens.
  Json report(Device reader, const Match& match) const;
  Json saved() const;
  static Seating restored(const Json& saved, int seats);
};

}  // namespace retro

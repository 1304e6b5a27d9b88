#pragma once

#include <cstdint>
#include <vector>

#include <string>
#include "core/seats.hpp"

namespace retro {

/// Something that happened. Only its audience is told.
template <class Event>
struct Told {
  Event event;
  SeatSet audience = SeatSet::everyone();
};

/// Where `apply` reports what happened. Searches pass null, and pay nothing.
template <class Event>
using EventLog = std::vector<Told<Event>>;

template <class Event>
std::vector<Event> told_to(Seat viewer, const EventLog<Event>& log) {
  std::vector<Event> told;
  for (const auto& [event, audience] : log) {
    if (audience.contains(viewer)) told.push_back(event);
  }
  return told;
}

/// An event's part in the story that the log tells.
struct Mention {
  /// A heading opens a turn or a round. An aside is said aloud as it happens, and is not listed.
  enum class Role : std::uint8_t { line, heading, aside };
  Role role = Role::line;
  /// Whose piece it is about.
  Seat seat = spectator;
  /// In assets/games/ID/art.
  std::string picture{};
  /// The table's spots at which it happened, and the one that it came from.
  std::vector<std::string> places{};
  std::string origin{};
};

/// A move makes one sound: the last in this list that any of its events calls for.
enum class Sound : std::uint8_t { none, move, card, coin, hit, dice, alarm };

/// The name of a picture that a pack may bring, with one of ours, or none, to show where it does
/// not.
inline std::string picture_or(const std::string& wanted, const std::string& ours) {
  return wanted == ours ? ours : wanted + "|" + ours;
}

}  // namespace retro

#pragma once

#include <optional>

#include "match/online/guest.hpp"
#include "match/online/room.hpp"

namespace retro {

/// The match that the page has open: as its host, with or without a room, or as a guest.
struct OpenMatch {
  std::optional<Host> host;
  std::optional<Room> room;
  std::optional<Guest> guest;
  /// The time of the latest call that gave one.
  Milliseconds now = 0;
};

inline OpenMatch& open_match(const Json& question) {
  static OpenMatch open;
  if (has(question, "now")) open.now = static_cast<Milliseconds>(number_at(question, "now"));
  return open;
}

}  // namespace retro

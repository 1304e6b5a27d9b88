#pragma once

// What a host and its guests share. docs/architecture.md lists the messages.

#include <string>
#include <vector>

#include "core/json.hpp"

namespace retro {

/// Rises with any change to the messages, or to a report or a view that they carry.
inline constexpr int protocol_version = 3;
inline constexpr std::size_t most_guest_message_bytes = 8'000;
inline constexpr std::size_t most_host_message_bytes = 16'000'000;

/// Two devices can play a game together if the guest has the match's edition of it.
inline std::string edition_of(const GameInfo& game, const ContentVersion& content) {
  return game.id + " " + std::to_string(game.rules_version) + " " + content.hash;
}

/// What an answer or a takeback refers to, in a status report. It must not have changed on arrival.
inline std::string occasion_in(const Json& status) {
  return std::to_string(int_at(status, "steps")) +
         (has(status, "offer") ? text_at(field(status, "offer"), "kind") : "");
}

/// What one end has for the outside, since it was last asked.
struct Traffic {
  struct Frame {
    int link = 0;
    std::string text;
  };
  std::vector<Frame> frames;
  /// Links to close, once their frames have gone.
  std::vector<int> closed;
  /// For this device's players: the messages `refused`, `closed`, `left`, `react` and `point`.
  std::vector<Json> notes;
};

}  // namespace retro

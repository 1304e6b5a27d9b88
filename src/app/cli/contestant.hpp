#pragma once

// The computers as the command line names them: the levels, and the baselines that measure them.

#include <optional>
#include <string>

#include "app/cli/arguments.hpp"
#include "match/match.hpp"
#include "search/computer.hpp"

namespace retro::cli {

class Contestant {
 public:
  /// It takes its allowance from the flags `--ms` and `--percent`.
  Contestant(std::string_view name, std::string_view game, const Arguments& arguments);

  /// For a record, which knows a baseline only by name.
  const Player& player() const { return player_; }
  /// The seat must be an actor.
  std::string move(const Match& match, Seat seat, std::uint64_t seed) const;

 private:
  Player player_;
  Computer::Choose choose_;
  std::optional<int> milliseconds_;
  int percent_;
};

}  // namespace retro::cli

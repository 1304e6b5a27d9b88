#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "match/clocks.hpp"

namespace retro::ui {

/// What a table is given to show, apart from the game's own view. It decides none of it.
struct Scene {
  Seat viewer = spectator;
  int moves = 0;
  /// False while the player looks back at an earlier move.
  bool is_present = true;
  SeatSet actors;
  Clocks clocks;
  /// Whose clocks run.
  SeatSet running;
  /// The page's time when `clocks` was read.
  double time = 0;
  std::optional<Outcome> outcome;
  /// The moves that the player may make now.
  std::vector<std::string> legal;
  /// Moves that the coach points at, each legal after the one before.
  std::vector<std::string> hint;
  /// The buttons that work now: `undo`, `redo`, `offer-draw`, `resign`, `screen`, `skip`.
  std::vector<std::string> actions;
  /// The seat that faces the player.
  Seat near_seat = 0;
  /// Several people play at this device.
  bool is_shared = false;
  /// The last move has just been made, so it is played out.
  bool is_fresh = false;
};

Scene read_scene(const Json& json);

}  // namespace retro::ui

#pragma once

#include <optional>
#include <vector>

#include "games/dragons/rules/routes.hpp"
#include "games/dragons/table/orbits.hpp"

namespace retro::ui::dragons_table {

/// The last move, as its event tells it.
struct Flight {
  dragons::Route route;
  std::optional<dragons::Kind> victim;

  /// In milliseconds.
  float duration() const;
  /// Draws the mover and its victim `time` milliseconds in. `board` is the one after the move.
  void draw(const Orbits& orbits, const dragons::Board& board, float time) const;
};

/// The spiral on which a piece falls from the rim into the centre.
std::vector<Point> fall_from(const Orbits& orbits, Space rim_space);

}  // namespace retro::ui::dragons_table

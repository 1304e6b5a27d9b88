#pragma once

// Placements as they play out: the fall, and then what it gained and lost.

#include <vector>

#include "games/tetro/table/playfield.hpp"
#include "ui/stage.hpp"

namespace retro::ui::tetro_table {

class Drops {
 public:
  /// Starts the placements that these events tell of, and returns how long they take.
  double start(const std::vector<Event>& events, double now);
  void clear() { drops_.clear(); }
  /// Call once a frame, before the rest.
  void advance(Stage& stage);

  /// The board without what is still falling, or the coins that are still in the air.
  Board as_seen(Seat seat, Board board) const;
  /// The squares on which something is about to land.
  Squares awaited(Seat seat) const;
  void draw_falling(const Grid& grid, Seat seat) const;
  /// Coins fly to `purse`.
  void draw_effects(const Grid& grid, Seat seat, Point purse) const;

 private:
  struct Drop {
    Seat seat = 0;
    Move move;
    std::vector<Effect> effects;
    double start = 0;
  };
  float age_of(const Drop& drop) const { return static_cast<float>(now_ - drop.start); }

  std::vector<Drop> drops_;
  double now_ = 0;
};

}  // namespace retro::ui::tetro_table

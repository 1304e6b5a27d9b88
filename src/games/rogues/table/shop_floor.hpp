#pragma once

#include "games/rogues/rules/happening.hpp"
#include "games/rogues/table/look.hpp"

namespace retro::ui::rogues_table {

/// The floor's place on the screen, and what is painted on it.
class ShopFloor {
 public:
  ShopFloor(const Floor& floor, Rect room);
  /// So many times larger, with the point `focus` of this one in the middle of the room.
  ShopFloor magnified(Rect room, float times, Point focus) const;

  /// The part of the frame that shows.
  Rect window() const { return window_; }
  /// With the rim, in which Retros wait.
  Rect frame() const { return inner_.inset(-rim_, -rim_); }
  float cell() const { return cell_; }
  Point middle_of(Square square) const;
  Rect box_of(Square square) const { return Rect::around(middle_of(square), cell_, cell_); }
  /// Retros that wait at one door stand side by side.
  Pose pose_of(const State& state, PieceId piece) const;

  void draw(const State& state) const;
  /// The way that a piece goes in `trace`, from where `state` has it.
  void draw_trail(const State& state, const Trace& trace, PieceId piece, float weight) const;

 private:
  void draw_rim() const;
  void draw_plates() const;
  void draw_pit(Square square, bool is_filled) const;
  void draw_walls() const;

  const Floor* floor_;
  float cell_;
  float rim_;
  Rect inner_;
  Rect window_;
};

inline Point way_of(Facing facing) {
  return {real(steps_by_facing[facing].x), real(steps_by_facing[facing].y)};
}

}  // namespace retro::ui::rogues_table

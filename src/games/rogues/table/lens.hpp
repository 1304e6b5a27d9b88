#pragma once

#include "games/rogues/table/shop_floor.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::rogues_table {

/// Magnifies a floor whose squares are smaller than a finger.
class Lens {
 public:
  /// The floor as it shows in this frame.
  ShopFloor look_at(const Floor& floor, Rect room);
  /// Keeps a point of that floor in view.
  void follow(Stage& stage, Point at);
  /// Returns whether the gesture is a drag, which moves the view and chooses nothing.
  bool pan(const Gesture& gesture);
  /// Beside the floor, or else at the right end of `row`, which loses that room. Returns whether it
  /// has just been turned on.
  bool draw_button(Stage& stage, Rect& row);

 private:
  float times_ = 1;
  bool is_on_ = false;
  Rect room_;
  bool has_room_beside_ = false;
  /// The point of the unmagnified floor that is in the middle.
  Point focus_;
  Point grip_;
  bool has_dragged_ = false;
};

}  // namespace retro::ui::rogues_table

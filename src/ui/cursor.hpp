#pragma once

#include <string>
#include <vector>

#include "ui/stage.hpp"

namespace retro::ui {

/// Lets keys work a table that is made of buttons and hotspots: the arrows move between them, and
/// Enter presses one.
class KeyCursor {
 public:
  /// Call before the table is drawn.
  void follow_keys(Stage& stage);
  /// Call after it.
  void draw(const Stage& stage);

 private:
  const Spot* marked() const;
  const Spot* nearest(Point way) const;

  /// Of the last frame.
  std::vector<Spot> spots_;
  std::string name_;
  Point at_;
  bool is_shown_ = false;
};

}  // namespace retro::ui

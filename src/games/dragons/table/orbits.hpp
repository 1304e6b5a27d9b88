#pragma once

#include <vector>

#include "games/dragons/rules/routes.hpp"
#include "ui/geometry.hpp"

namespace retro::ui::dragons_table {

using dragons::Space;

/// Where the board's spaces lie on the screen. Angles run anticlockwise from seat 0's edge.
struct Orbits {
  Point middle{};
  /// To the outside of the rim.
  float radius = 1;
  /// How far the board is turned: pi puts seat 1 at the bottom.
  float turn = 0;

  /// The radius of a circle's outer edge. Circle 0 has none.
  float edge(int circle) const;
  /// The angle of the side that a space shares with the one before it.
  static float angle_of(int circle, float index);
  Point at(float angle, float distance) const;
  Point middle_of(Space space) const;
  /// `no_space` off the board.
  Space space_at(Point point) const;

  float piece_radius(Space space) const;
  /// The outer circle's spaces are narrower than a piece, so neighbours there stand in two rows.
  Point stand_of(Space space, dragons::SpaceSet occupied) const;
  /// A smooth line along a route's arcs.
  std::vector<Point> trace(const dragons::Route& route) const;
};

/// The point that lies a share of the way along a line.
Point along(const std::vector<Point>& line, float share);

}  // namespace retro::ui::dragons_table

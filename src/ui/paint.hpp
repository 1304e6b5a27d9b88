#pragma once

// Drawing on the current window's list.

#include <span>
#include <string_view>
#include <vector>

#include "ui/geometry.hpp"
#include "ui/lettering.hpp"
#include "ui/theme.hpp"

namespace retro::ui {

inline ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

void draw_panel(Rect box, Colour fill, Colour border = theme::edge);
/// Dims what has been drawn there, so that something can lie over it.
void draw_veil(Rect box, Colour colour);
/// A ring whose colour runs from one radius to the other.
void draw_halo(Point middle, float inner, float outer, Colour inside, Colour outside);
void draw_glow(Point middle, float radius, Colour colour);
void draw_line(std::span<const Point> points, Colour colour, float thickness);

/// Turns whatever is drawn during its life, clockwise about a point.
class Turning {
 public:
  Turning(Point pivot, float angle)
      : pivot_(pivot), angle_(angle), first_vertex_(canvas().VtxBuffer.Size) {}
  Turning(const Turning&) = delete;
  Turning& operator=(const Turning&) = delete;
  ~Turning();

 private:
  Point pivot_;
  float angle_;
  int first_vertex_;
};

/// Vector art from SVG path data (absolute M, L, Q, C and Z), on a square from -100 to 100.
class Shape {
 public:
  explicit Shape(std::string_view path);
  /// From the right half of a symmetrical outline, which starts and ends on the vertical axis.
  static Shape mirrored(std::string_view half);
  /// The path and, apart from it, its mirror image.
  static Shape paired(std::string_view path);

  /// A negative radius turns it upside down.
  void fill(Point middle, float radius, Colour colour) const {
    fill(middle, radius, colour, colour);
  }
  void fill(Point middle, float radius, Colour top, Colour bottom) const;
  void stroke(Point middle, float radius, Colour colour, float thickness) const;

 private:
  struct Outline {
    std::vector<Point> points;
    bool is_closed = false;
  };
  std::vector<Outline> outlines_;
};

}  // namespace retro::ui

#pragma once

// Drawing on the current window's list.

#include <span>
#include <string_view>
#include <vector>

#include "ui/geometry.hpp"
#include "ui/theme.hpp"

namespace retro::ui {

inline ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

inline constexpr Point align_left{0, 0.5F};
inline constexpr Point align_middle{0.5F, 0.5F};
inline constexpr Point align_right{1, 0.5F};

float text_width(std::string_view text, float size);
/// The height that `draw_text_in` needs to keep this size.
float text_height(std::string_view text, float size, float width);
/// `align` is the point of the text's box that lands on `at`.
void draw_text(std::string_view text, Point at, float size, Colour colour,
               Point align = align_middle);
/// Wrapped in the box, and smaller if it must be, down to the least readable size.
void draw_text_in(std::string_view text, Rect box, float size, Colour colour,
                  Point align = align_middle);

/// On one line from the left of the box, ending in an ellipsis if it is too long.
void draw_text_clipped(std::string_view text, Rect box, float size, Colour colour);

void draw_panel(Rect box, Colour fill, Colour border = theme::edge);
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

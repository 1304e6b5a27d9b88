#pragma once

// Drawing on the current window's list.

#include <span>
#include <vector>

#include "ui/geometry.hpp"
#include "ui/lettering.hpp"
#include "ui/recolouring.hpp"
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

/// Shows only the part of whatever is drawn during its life that is within a box.
class Window {
 public:
  explicit Window(Rect box);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

 private:
  Rect box_;
  std::ptrdiff_t first_line_;
};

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

/// Narrows whatever is drawn during its life, as if it were turned on a spit through a point.
class Flipping {
 public:
  Flipping(Point pivot, float half_turns)
      : pivot_(pivot), half_turns_(half_turns), first_vertex_(canvas().VtxBuffer.Size) {}
  Flipping(const Flipping&) = delete;
  Flipping& operator=(const Flipping&) = delete;
  ~Flipping();

  bool shows_other_side() const { return std::cos(half_turns_ * pi) < 0; }

 private:
  Point pivot_;
  float half_turns_;
  int first_vertex_;
};

}  // namespace retro::ui

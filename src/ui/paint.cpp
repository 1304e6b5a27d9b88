#include "ui/paint.hpp"

#include <imgui_internal.h>

#include "core/text.hpp"

namespace retro::ui {
namespace {

Point take_point(std::string_view& path) {
  const auto take_number = [&] {
    const std::string_view word = take_word(path);
    const bool is_negative = word.starts_with('-');
    const auto size =
        static_cast<float>(whole_number(word.substr(is_negative ? 1 : 0), 999).value_or(0));
    return (is_negative ? -size : size) / 100;
  };
  const float x = take_number();
  return {x, take_number()};
}

/// ImGui smooths a polygon's edge on the outside only if it runs clockwise.
void make_clockwise(std::vector<Point>& points) {
  float area = 0;
  Point before = points.back();
  for (const Point point : points) {
    area += before.x * point.y - point.x * before.y;
    before = point;
  }
  if (area < 0) std::ranges::reverse(points);
}

}  // namespace

void draw_panel(Rect box, Colour fill, Colour border) {
  canvas().AddRectFilled(box.min(), box.max(), fill, theme::rounding);
  const bool is_stark = lettering().has_high_contrast;
  canvas().AddRect(box.min(), box.max(), is_stark ? blended(border, theme::ink, 0.5F) : border,
                   theme::rounding);
}

void draw_veil(Rect box, Colour colour) {
  canvas().AddRectFilled(box.min(), box.max(), colour, 6);
  std::erase_if(lettering().written,
                [&](const Lettering::Line& line) { return box.contains(line.box.middle()); });
}

void draw_halo(Point middle, float inner, float outer, Colour inside, Colour outside) {
  const int steps = std::clamp(static_cast<int>(outer / 2), 20, 128);
  ImDrawList& list = canvas();
  const Point plain = ImGui::GetFontTexUvWhitePixel();
  list.PrimReserve(steps * 6, steps * 2);
  const unsigned first = list._VtxCurrentIdx;
  for (int step = 0; step < steps; ++step) {
    const float angle = 2 * pi * static_cast<float>(step) / static_cast<float>(steps);
    const Point way{std::cos(angle), std::sin(angle)};
    list.PrimWriteVtx(middle + way * inner, plain, inside);
    list.PrimWriteVtx(middle + way * outer, plain, outside);
    for (const int corner : {0, 1, 3, 0, 3, 2}) {
      list.PrimWriteIdx(first + (2 * step + corner) % (2 * steps));
    }
  }
}

void draw_glow(Point middle, float radius, Colour colour) {
  draw_halo(middle, 0, radius / 2, colour, faded(colour, 0.35F));
  draw_halo(middle, radius / 2, radius, faded(colour, 0.35F), faded(colour, 0));
}

void draw_line(std::span<const Point> points, Colour colour, float thickness) {
  canvas().AddPolyline(points.data(), static_cast<int>(points.size()), colour, 0, thickness);
}

Turning::~Turning() {
  ImGui::ShadeVertsTransformPos(&canvas(), first_vertex_, canvas().VtxBuffer.Size, pivot_,
                                std::cos(angle_), std::sin(angle_), pivot_);
}

Shape::Shape(std::string_view path) {
  constexpr int steps_per_curve = 7;
  while (!path.empty()) {
    const char command = take_word(path).front();
    if (command == 'M') outlines_.emplace_back();
    std::vector<Point>& points = outlines_.back().points;
    if (command == 'Z') {
      outlines_.back().is_closed = true;
      if (points.front() == points.back()) points.pop_back();
      make_clockwise(points);
    } else if (command == 'M' || command == 'L') {
      points.push_back(take_point(path));
    } else {
      const Point start = points.back();
      const Point a = take_point(path);
      const Point b = take_point(path);
      const Point c = command == 'C' ? take_point(path) : b;
      for (int step = 1; step <= steps_per_curve; ++step) {
        const float share = static_cast<float>(step) / steps_per_curve;
        points.push_back(command == 'C' ? ImBezierCubicCalc(start, a, b, c, share)
                                        : ImBezierQuadraticCalc(start, a, b, share));
      }
    }
  }
}

Shape Shape::mirrored(std::string_view half) {
  Shape shape{half};
  for (auto& [points, is_closed] : shape.outlines_) {
    for (std::size_t index = points.size() - 2; index > 0; --index) {
      points.push_back(points[index] * Point{-1, 1});
    }
    make_clockwise(points);
    is_closed = true;
  }
  return shape;
}

Shape Shape::paired(std::string_view path) {
  Shape shape{path};
  for (Outline outline : Shape{path}.outlines_) {
    for (Point& point : outline.points) point.x = -point.x;
    std::ranges::reverse(outline.points);
    shape.outlines_.push_back(outline);
  }
  return shape;
}

void Shape::fill(Point middle, float radius, Colour top, Colour bottom) const {
  ImDrawList& list = canvas();
  const int first_vertex = list.VtxBuffer.Size;
  for (const Outline& outline : outlines_) {
    for (const Point point : outline.points) list.PathLineTo(middle + point * radius);
    list.PathFillConcave(top);
  }
  if (top == bottom) return;
  ImGui::ShadeVertsLinearColorGradientKeepAlpha(&list, first_vertex, list.VtxBuffer.Size,
                                                middle - Point{0, radius},
                                                middle + Point{0, radius}, top, bottom);
}

void Shape::stroke(Point middle, float radius, Colour colour, float thickness) const {
  for (const Outline& outline : outlines_) {
    for (const Point point : outline.points) canvas().PathLineTo(middle + point * radius);
    canvas().PathStroke(colour, outline.is_closed ? ImDrawFlags_Closed : 0, thickness);
  }
}

}  // namespace retro::ui

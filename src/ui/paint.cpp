#include "ui/paint.hpp"

#include <imgui_internal.h>

namespace retro::ui {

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

Window::Window(Rect box) : box_(box), first_line_(std::ssize(lettering().written)) {
  canvas().PushClipRect(box.min(), box.max(), true);
}

Window::~Window() {
  canvas().PopClipRect();
  std::vector<Lettering::Line>& lines = lettering().written;
  const auto is_hidden = [&](const Lettering::Line& line) {
    return !box_.contains(line.box.min()) || !box_.contains(line.box.max());
  };
  lines.erase(std::remove_if(lines.begin() + std::min(first_line_, std::ssize(lines)), lines.end(),
                             is_hidden),
              lines.end());
}

Turning::~Turning() {
  ImGui::ShadeVertsTransformPos(&canvas(), first_vertex_, canvas().VtxBuffer.Size, pivot_,
                                std::cos(angle_), std::sin(angle_), pivot_);
}

Flipping::~Flipping() {
  const float width = std::abs(std::cos(half_turns_ * pi));
  for (ImDrawVert& vertex : std::span{canvas().VtxBuffer}.subspan(first_vertex_))
    vertex.pos.x = mix(pivot_.x, vertex.pos.x, width);
}

}  // namespace retro::ui

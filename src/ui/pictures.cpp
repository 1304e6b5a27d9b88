#include "ui/pictures.hpp"

#include <array>

#include "ui/paint.hpp"

namespace retro::ui {
namespace {

/// Sizes come in steps, so that a picture that grows or shrinks needs only a few textures.
int pixels_for(float side) {
  constexpr int largest = 1024;
  const float wanted = side * ImGui::GetIO().DisplayFramebufferScale.x;
  int pixels = 16;
  while (real(pixels) < wanted && pixels < largest) pixels += pixels / 3;
  return pixels;
}

ImTextureID texture_of(const Picture& picture) { return textures() ? textures()(picture) : 0; }

}  // namespace

std::function<ImTextureID(const Picture&)>& textures() {
  static std::function<ImTextureID(const Picture&)> source;
  return source;
}

void draw_picture(const std::string& name, Point middle, float side, Finish finish) {
  const Rect box = Rect::around(middle, side, side);
  if (const ImTextureID texture = texture_of({name, pixels_for(side), finish.livery})) {
    canvas().AddImage(texture, box.min(), box.max(), {0, 0}, {1, 1}, finish.light);
  } else {
    canvas().AddCircleFilled(middle, side * 0.3F, finish.livery != 0 ? finish.livery : theme::edge);
  }
}

void draw_scenery(const std::string& name, Rect box) {
  constexpr int pixels = 384;
  const ImTextureID texture = texture_of({name, pixels});
  if (texture == 0) return;
  const Point half = Point{box.w, box.h} / (2 * std::max(box.w, box.h));
  const Point middle{0.5F, 0.5F};
  canvas().AddImage(texture, box.min(), box.max(), middle - half, middle + half);
}

void paint_livery(std::span<unsigned char> pixels, Colour livery) {
  const std::array<unsigned, 3> hue{livery & 255, (livery >> 8) & 255, (livery >> 16) & 255};
  for (std::size_t at = 0; at + 3 < pixels.size(); at += 4) {
    // A pixel is some grey, some cyan and a remainder, so edges and shading keep their blend.
    const int cyan = std::min(pixels[at + 1], pixels[at + 2]) - pixels[at];
    if (cyan <= 0) continue;
    for (std::size_t channel = 0; channel < hue.size(); ++channel) {
      const unsigned painted = cyan * hue[channel] / 255;
      pixels[at + channel] += painted - (channel == 0 ? 0 : cyan);
    }
  }
}

}  // namespace retro::ui

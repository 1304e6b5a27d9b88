#include "ui/pictures.hpp"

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

void draw_tinted(const std::string& name, Point middle, float side, Finish finish) {
  const Rect box = Rect::around(middle, side, side);
  if (const ImTextureID texture = texture_of({name, pixels_for(side), finish.livery})) {
    const Rect& part = finish.part;
    canvas().AddImage(texture, box.min() + part.min() * side, box.min() + part.max() * side,
                      part.min(), part.max(), finish.light);
  } else {
    const bool is_lit = finish.light == Finish{}.light;
    const Colour plain = finish.livery != 0 ? finish.livery : theme::edge;
    canvas().AddCircleFilled(middle, side * 0.3F, is_lit ? plain : faded(finish.light, 0.5F));
  }
}

}  // namespace

std::function<ImTextureID(const Picture&)>& textures() {
  static std::function<ImTextureID(const Picture&)> source;
  return source;
}

void draw_picture(const std::string& name, Point middle, float side, Finish finish) {
  const OwnColours art;
  draw_tinted(name, middle, side, finish);
}

void draw_glyph(const std::string& name, Point middle, float radius, Colour colour) {
  draw_tinted(name, middle, radius * 2.4F, {.light = colour});
}

bool has_picture(const std::string& name) { return texture_of({name, pixels_for(0)}) != 0; }

void draw_scenery(const std::string& name, Rect box) {
  constexpr int pixels = 384;
  const ImTextureID texture = texture_of({name, pixels});
  if (texture == 0) return;
  const Point half = Point{box.w, box.h} / (2 * std::max(box.w, box.h));
  const Point middle{0.5F, 0.5F};
  canvas().AddImage(texture, box.min(), box.max(), middle - half, middle + half);
}

}  // namespace retro::ui

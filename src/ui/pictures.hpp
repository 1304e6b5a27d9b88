#pragma once

// The game's art: the files of assets/games/ID/art, which the page turns into textures.

#include <functional>
#include <span>
#include <string>

#include "ui/geometry.hpp"
#include "ui/theme.hpp"

namespace retro::ui {

struct Picture {
  /// Without `.svg`.
  std::string name;
  /// In the device's own pixels. Every picture is a square.
  int side = 0;
  /// The colour that takes the place of its cyan, or 0.
  Colour livery = 0;
  auto operator<=>(const Picture&) const = default;
};

/// Gives 0 for a picture that has not arrived. It is empty where there is no page.
std::function<ImTextureID(const Picture&)>& textures();

/// How a picture is drawn. `light` multiplies its colours, to dim or fade it.
struct Finish {
  Colour livery = 0;
  Colour light = rgb(0xFFFFFF);
};

/// Sharp at that size. Until it has arrived, or if it never does, a plain disc stands in.
void draw_picture(const std::string& name, Point middle, float side, Finish finish = {});
/// A soft picture, stretched to cover the box. Nothing stands in for it.
void draw_scenery(const std::string& name, Rect box);

/// Paints a seat's colour over whatever is cyan in these pixels, each of four bytes.
void paint_livery(std::span<unsigned char> pixels, Colour livery);

}  // namespace retro::ui

#pragma once

// The game's art: the files of assets/games/ID/art, which the page turns into textures.

#include <functional>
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
  /// The part to draw, in its place, where the whole is 1 by 1.
  Rect part{0, 0, 1, 1};
};

/// Sharp at that size. Until it has arrived, or if it never does, a plain disc stands in.
void draw_picture(const std::string& name, Point middle, float side, Finish finish = {});
/// A white line drawing that reaches `radius` from its middle, in a colour. Those of assets/art,
/// whose names begin with `icon-`, serve every game.
void draw_glyph(const std::string& name, Point middle, float radius, Colour colour);
/// It also sends for the picture, so that one which an animation needs is there in time.
bool has_picture(const std::string& name);
/// A soft picture, stretched to cover the box. Nothing stands in for it.
void draw_scenery(const std::string& name, Rect box);

}  // namespace retro::ui

#pragma once

// Every table is drawn in the dark theme. Another theme recolours the finished frame, apart from
// the art.

#include <array>
#include <optional>

#include "ui/theme.hpp"

namespace retro::ui {

/// What takes the place of the theme's night, panel, raised, edge, ink and muted.
using Palette = std::array<Colour, 6>;

/// Nothing for the dark theme itself.
std::optional<Palette>& palette();

/// On a light ground any other colour keeps its hue, and its contrast with the ground.
Colour recoloured(Colour colour, const Palette& palette);
/// Call once the table is drawn.
void recolour_frame();

/// Whatever is drawn during its life is art, which is the same in every theme.
class OwnColours {
 public:
  OwnColours();
  OwnColours(const OwnColours&) = delete;
  OwnColours& operator=(const OwnColours&) = delete;
  ~OwnColours();

 private:
  int first_vertex_;
};

}  // namespace retro::ui

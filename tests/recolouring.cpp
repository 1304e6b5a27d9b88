#include "ui/recolouring.hpp"

#include <cmath>

#include "support/testing.hpp"

namespace retro::ui {
namespace {

/// As WCAG defines it.
double contrast_between(Colour one, Colour other) {
  const auto luminance = [](Colour colour) {
    const auto channel = [&](int shift) {
      const double value = ((colour >> shift) & 255) / 255.0;
      return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * channel(0) + 0.7152 * channel(8) + 0.0722 * channel(16) + 0.05;
  };
  return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

}  // namespace

TEST_CASE("On a light ground, the tables' colours can still be read, and keep their hues") {
  const Palette cream{rgb(0xFBF5E6), rgb(0xF0E9D8), rgb(0xE4DCC8),
                      rgb(0xB0A890), rgb(0x2B2118), rgb(0x5A5040)};
  CHECK(recoloured(faded(theme::ink, 0.5F), cream) == faded(cream[4], 0.5F));
  const Colour games_own_panel = recoloured(rgb(0x1E222A), cream);
  for (const Colour colour : {theme::go, theme::danger, theme::hint, rgb(0xFFC832)})
    CHECK(contrast_between(recoloured(colour, cream), games_own_panel) >= 4.5);
  const Colour red = recoloured(theme::danger, cream);
  CHECK((red & 255) > ((red >> 16) & 255) + 40);
}

}  // namespace retro::ui

#include "ui/recolouring.hpp"

#include <map>
#include <utility>
#include <vector>

#include "ui/paint.hpp"

namespace retro::ui {
namespace {

using Light = std::array<float, 3>;
constexpr float screen_gamma = 2.2F;
/// What WCAG adds to both sides of a contrast.
constexpr float flare = 0.05F;

Light light_of(Colour colour) {
  Light light{};
  for (int at = 0; at < 3; ++at)
    light[at] = std::pow(real(static_cast<int>(colour >> (8 * at)) & 255) / 255, screen_gamma);
  return light;
}

Colour colour_from(const Light& light) {
  Colour colour = 0;
  for (int at = 0; at < 3; ++at)
    colour |= static_cast<Colour>(
                  std::lround(255 * std::pow(std::clamp(light[at], 0.0F, 1.0F), 1 / screen_gamma)))
              << (8 * at);
  return colour;
}

float luminance(const Light& light) {
  return 0.2126F * light[0] + 0.7152F * light[1] + 0.0722F * light[2];
}

/// Ranges of this frame's vertices.
std::vector<std::pair<int, int>>& art() {
  static std::vector<std::pair<int, int>> ranges;
  return ranges;
}

}  // namespace

std::optional<Palette>& palette() {
  static std::optional<Palette> chosen;
  return chosen;
}

Colour recoloured(Colour colour, const Palette& palette) {
  static constexpr Palette dark{theme::night, theme::panel, theme::raised,
                                theme::edge,  theme::ink,   theme::muted};
  const Colour alpha = colour & IM_COL32_A_MASK;
  for (std::size_t at = 0; at < dark.size(); ++at) {
    if ((colour | IM_COL32_A_MASK) == dark[at]) return (palette[at] & ~IM_COL32_A_MASK) | alpha;
  }
  const Light ground = light_of(palette[0]);
  const Light night = light_of(theme::night);
  Light light = light_of(colour);
  const float own = luminance(light);
  // A hue cannot be told once it is nearly black, so only greys take all the contrast they had.
  const auto [least, most] = std::ranges::minmax(light);
  const float limit = most - least > 0.25F ? 6.3F : 21.0F;
  const float contrast = std::clamp((own + flare) / (luminance(night) + flare), 1.0F, limit);
  const float wanted = std::max((luminance(ground) + flare) / contrast - flare, 0.0F);
  const bool is_dark_theme = luminance(ground) < luminance(light_of(palette[4]));
  for (int at = 0; at < 3; ++at) {
    if (is_dark_theme) {
      light[at] += ground[at] - night[at];
    } else if (wanted < own) {
      light[at] *= wanted / own;
    } else {
      light[at] = mix(light[at], ground[at], (wanted - own) / (luminance(ground) - own));
    }
  }
  return colour_from(light) | alpha;
}

void recolour_frame() {
  const std::vector<std::pair<int, int>> ranges = std::exchange(art(), {});
  const std::optional<Palette>& chosen = palette();
  if (!chosen) return;
  ImVector<ImDrawVert>& vertices = canvas().VtxBuffer;
  std::vector<char> is_art(vertices.Size);
  for (const auto& [first, end] : ranges)
    std::fill(is_art.begin() + first, is_art.begin() + end, 1);
  std::map<Colour, Colour> known;
  for (int at = 0; at < vertices.Size; ++at) {
    if (is_art[at] != 0) continue;
    const auto [entry, is_new] = known.try_emplace(vertices[at].col);
    if (is_new) entry->second = recoloured(entry->first, *chosen);
    vertices[at].col = entry->second;
  }
}

OwnColours::OwnColours() : first_vertex_(canvas().VtxBuffer.Size) {}

OwnColours::~OwnColours() { art().emplace_back(first_vertex_, canvas().VtxBuffer.Size); }

}  // namespace retro::ui

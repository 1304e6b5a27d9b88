#pragma once

// The family look that every table shares. shell/style.css has the same colours.

#include <imgui.h>

namespace retro::ui {

using Colour = ImU32;

constexpr Colour rgb(unsigned hex) {
  return IM_COL32((hex >> 16) & 255, (hex >> 8) & 255, hex & 255, 255);
}

constexpr Colour faded(Colour colour, float opacity) {
  const auto alpha =
      static_cast<unsigned>(static_cast<float>(colour >> IM_COL32_A_SHIFT) * opacity);
  return (colour & ~IM_COL32_A_MASK) | (alpha << IM_COL32_A_SHIFT);
}

constexpr Colour blended(Colour from, Colour to, float share) {
  Colour result = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    const auto a = static_cast<float>((from >> shift) & 255);
    const auto b = static_cast<float>((to >> shift) & 255);
    result |= static_cast<unsigned>(a + (b - a) * share) << shift;
  }
  return result;
}

namespace theme {

inline constexpr Colour night = rgb(0x0A0918);
inline constexpr Colour panel = rgb(0x17152E);
inline constexpr Colour raised = rgb(0x272449);
inline constexpr Colour edge = rgb(0x3B376B);
inline constexpr Colour ink = rgb(0xF3F1FF);
inline constexpr Colour muted = rgb(0xB0ABD6);
inline constexpr Colour go = rgb(0x6FF0B4);
inline constexpr Colour danger = rgb(0xFF6678);
inline constexpr Colour hint = rgb(0xE2B0FF);

inline constexpr float rounding = 10;
inline constexpr float gap = 8;
/// The least size of anything meant for a finger.
inline constexpr float thumb = 44;
inline constexpr float small_text = 12;

}  // namespace theme
}  // namespace retro::ui

#pragma once

// All lengths in src/ui are CSS pixels.

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/numbers.hpp"

namespace retro::ui {

using Point = ImVec2;
inline constexpr float pi = std::numbers::pi_v<float>;

inline float length(Point vector) { return std::hypot(vector.x, vector.y); }
inline float distance(Point a, Point b) { return length(a - b); }
inline Point mix(Point a, Point b, float share) { return a + (b - a) * share; }
inline float mix(float a, float b, float share) { return a + (b - a) * share; }
/// How far `value` has got from `start` to `end`, from 0 to 1.
inline float progress(float value, float start, float end) {
  return std::clamp((value - start) / (end - start), 0.0F, 1.0F);
}
inline float eased(float share) { return share * share * (3 - 2 * share); }

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Rect around(Point middle, float width, float height) {
    return {middle.x - width / 2, middle.y - height / 2, width, height};
  }
  Point min() const { return {x, y}; }
  Point max() const { return {x + w, y + h}; }
  Point middle() const { return {x + w / 2, y + h / 2}; }
  bool contains(Point p) const { return p.x >= x && p.x < x + w && p.y >= y && p.y < y + h; }
  bool overlaps(Rect other) const {
    return x < other.x + other.w && other.x < x + w && y < other.y + other.h && other.y < y + h;
  }
  Rect inset(float across, float down) const {
    return {x + across, y + down, w - 2 * across, h - 2 * down};
  }
  /// One of `count` equal columns.
  Rect column(int index, int count, float gap) const {
    const float step = (w + gap) / static_cast<float>(count);
    return {x + step * static_cast<float>(index), y, step - gap, h};
  }
  Rect row(int index, int count) const {
    const float step = h / static_cast<float>(count);
    return {x, y + step * static_cast<float>(index), w, step};
  }

  // Each of these removes a strip, and a gap after it, and returns the strip.
  Rect cut_top(float size, float gap = 0) {
    const Rect strip{x, y, w, size};
    y += size + gap;
    h -= size + gap;
    return strip;
  }
  Rect cut_bottom(float size, float gap = 0) {
    h -= size + gap;
    return {x, y + h + gap, w, size};
  }
  Rect cut_left(float size, float gap = 0) {
    const Rect strip{x, y, size, h};
    x += size + gap;
    w -= size + gap;
    return strip;
  }
  Rect cut_right(float size, float gap = 0) {
    w -= size + gap;
    return {x + w + gap, y, size, h};
  }
};

}  // namespace retro::ui

#pragma once

#include <cstdint>
#include <vector>

namespace retro::tetro {

inline constexpr int most_form_side = 4;

/// A polyomino in one orientation, pushed into the bottom left corner of a 4 × 4 box.
class Form {
 public:
  constexpr bool has(int x, int y) const {
    return x >= 0 && x < most_form_side && y >= 0 && y < most_form_side &&
           ((bits_ >> (y * most_form_side + x)) & 1) != 0;
  }
  constexpr void add(int x, int y) { bits_ |= 1U << (y * most_form_side + x); }

  int width() const;
  int height() const;
  /// A quarter turn clockwise.
  Form turned() const;
  /// Left for right.
  Form flipped() const;
  /// Every different way to hold it, this one first.
  std::vector<Form> orientations() const;

  bool operator==(const Form&) const = default;

 private:
  std::uint32_t bits_ = 0;
};

}  // namespace retro::tetro

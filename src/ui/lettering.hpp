#pragma once

// Text on the table.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <functional>
#include "ui/geometry.hpp"
#include "ui/theme.hpp"

namespace retro::ui {

struct Lettering {
  struct Line {
    std::string text;
    Rect box;
    /// Some of it is missing, or outside the room that it was given.
    bool is_cut = false;
  };

  /// Text is then white or black, whichever its colour is nearer to.
  bool has_high_contrast = false;
  /// Puts a space wherever a line may break, in a script that has none. Only a page can tell.
  std::function<std::string(const std::string&)> with_breaks;
  /// What this frame shows, for tests to check.
  std::vector<Line> written;
};

Lettering& lettering();

inline constexpr Point align_left{0, 0.5F};
inline constexpr Point align_middle{0.5F, 0.5F};
inline constexpr Point align_right{1, 0.5F};

/// For a size that follows the room. Text is drawn as small as it is asked for, so that what is
/// laid out around it fits, and the screens' audit refuses any that is below this.
inline float legible(float size) { return std::max(size, theme::small_text); }

float text_width(std::string_view text, float size);
/// The height that `draw_text_in` needs to keep this size.
float text_height(std::string_view text, float size, float width);
/// `align` is the point of the text's box that lands on `at`.
void draw_text(std::string_view text, Point at, float size, Colour colour,
               Point align = align_middle);
/// Wrapped in the box, and smaller if it must be, down to the least readable size. After that it is
/// narrowed.
void draw_text_in(std::string_view text, Rect box, float size, Colour colour,
                  Point align = align_middle);

/// On one line from the left of the box, and smaller if it must be.
void draw_text_line(std::string_view text, Rect box, float size, Colour colour);
/// The same for a name that is given in full elsewhere, so it may end in an ellipsis.
void draw_name(std::string_view name, Rect box, float size, Colour colour);

}  // namespace retro::ui

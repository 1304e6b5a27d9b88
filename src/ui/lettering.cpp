#include "ui/lettering.hpp"

#include <cfloat>

#include <utility>
#include "core/text.hpp"
#include "ui/paint.hpp"

namespace retro::ui {
namespace {

constexpr float leading = 1.2F;
/// Text that is as small as it may be is then made narrower, down to this share of its width.
constexpr float narrowest = 0.76F;

/// The scripts that are written without spaces all take three bytes or more for a letter.
bool may_lack_spaces(std::string_view text) {
  constexpr unsigned char punctuation_and_signs = 0xE2;
  return std::ranges::any_of(
      text, [](unsigned char byte) { return byte >= 0xE0 && byte != punctuation_and_signs; });
}

std::vector<std::string> wrapped(std::string_view text, float size, float width) {
  std::vector<std::string> lines;
  const auto add = [&](std::string_view gap, std::string_view piece) {
    std::string longer = lines.empty() ? "" : lines.back();
    longer.append(gap).append(piece);
    if (!lines.empty() && text_width(longer, size) <= width) {
      lines.back() = longer;
    } else {
      lines.emplace_back(piece);
    }
  };
  for (const std::string_view word : words_of(text)) {
    if (!lettering().with_breaks || !may_lack_spaces(word)) {
      const std::size_t hyphen = word.find('-', 1);
      const bool is_parted = hyphen < word.size() - 1 && text_width(word, size) > width;
      add(" ", is_parted ? word.substr(0, hyphen + 1) : word);
      if (is_parted) add("", word.substr(hyphen + 1));
      continue;
    }
    const std::string parted = lettering().with_breaks(std::string{word});
    std::string_view gap = " ";
    for (const std::string_view piece : words_of(parted)) add(std::exchange(gap, ""), piece);
  }
  return lines;
}

/// Each size is a set of glyphs in the atlas, so only whole ones are used.
float usable(float size) { return std::round(size); }

Colour starkest(Colour colour) {
  const unsigned brightest = std::max({colour & 255, (colour >> 8) & 255, (colour >> 16) & 255});
  return brightest > 70 ? rgb(0xFFFFFF) : rgb(0);
}

void draw_narrowed(std::string_view text, Point at, float size, Colour colour, Point align,
                   float share) {
  size = usable(size);
  const float width = text_width(text, size) * share;
  // The font's capitals sit above the middle of its line.
  const Point corner = at - Point{width * align.x, size * (align.y - 0.06F)};
  const Point start{std::round(corner.x), std::round(corner.y)};
  const int first = canvas().VtxBuffer.Size;
  // Letters may lie beyond the edge until they are narrowed, and must not be left out for that.
  const ImVec4 clip{-FLT_MAX, canvas().GetClipRectMin().y, FLT_MAX, canvas().GetClipRectMax().y};
  ImGui::GetFont()->RenderText(&canvas(), size, start,
                               lettering().has_high_contrast ? starkest(colour) : colour, clip,
                               text.data(), text.data() + text.size());
  for (int vertex = first; vertex < canvas().VtxBuffer.Size; ++vertex) {
    float& x = canvas().VtxBuffer[vertex].pos.x;
    x = start.x + (x - start.x) * share;
  }
  lettering().written.push_back({std::string{text}, {corner.x, corner.y, width, size}});
}

}  // namespace

Lettering& lettering() {
  static Lettering state;
  return state;
}

float text_width(std::string_view text, float size) {
  return ImGui::GetFont()
      ->CalcTextSizeA(usable(size), FLT_MAX, 0, text.data(), text.data() + text.size())
      .x;
}

float text_height(std::string_view text, float size, float width) {
  return static_cast<float>(wrapped(text, size, width).size()) * size * leading;
}

void draw_text(std::string_view text, Point at, float size, Colour colour, Point align) {
  draw_narrowed(text, at, size, colour, align, 1);
}

void draw_text_in(std::string_view text, Rect box, float size, Colour colour, Point align) {
  std::vector<std::string> lines = wrapped(text, size, box.w);
  float share = 1;
  const auto overflows = [&](float slack) {
    const auto is_too_wide = [&](const std::string& line) {
      return text_width(line, size) * share > box.w + slack;
    };
    return static_cast<float>(lines.size()) * size * leading > box.h + slack ||
           std::ranges::any_of(lines, is_too_wide);
  };
  while (size > theme::small_text && overflows(0)) {
    size = legible(size - 1);
    lines = wrapped(text, size, box.w);
  }
  // The leading above and below may stick out.
  while (share > narrowest && overflows(share < 1 ? 0 : 5)) {
    share = std::max(share - 0.04F, narrowest);
    lines = wrapped(text, size, box.w / share);
  }
  const bool is_cut = overflows(5);
  Point at = box.middle() - Point{0, static_cast<float>(lines.size()) * size * leading / 2};
  at += Point{box.w * (align.x - 0.5F), size * leading / 2};
  for (const std::string& line : lines) {
    draw_narrowed(line, at, size, colour, align, share);
    lettering().written.back().is_cut = is_cut;
    at.y += size * leading;
  }
}

void draw_text_line(std::string_view text, Rect box, float size, Colour colour) {
  while (size > theme::small_text && text_width(text, size) > box.w) size = legible(size - 1);
  const float room = box.w / narrowest;
  std::string shown{text};
  for (std::size_t kept = text.size(); kept > 0 && text_width(shown, size) > room;) {
    shown = --kept > 0 ? std::string{trimmed(first_characters(text, kept))} + "…" : "";
  }
  const float share = std::clamp(box.w / std::max(text_width(shown, size), 1.0F), narrowest, 1.0F);
  draw_narrowed(shown, {box.x, box.middle().y}, size, colour, align_left, share);
  lettering().written.back().is_cut = shown != text;
}

void draw_name(std::string_view name, Rect box, float size, Colour colour) {
  constexpr float room_for_a_start = 30;
  if (box.w < std::min(room_for_a_start, text_width(name, theme::small_text))) return;
  draw_text_line(name, box, size, colour);
  lettering().written.back().is_cut = false;
}

}  // namespace retro::ui

#include "app/page/borrowed_glyphs.hpp"

#include <emscripten/em_js.h>
#include <imgui_internal.h>

#include <cmath>
#include <memory>
#include <vector>
#include "ui/lettering.hpp"

// Returns the letter's width. With somewhere to put them, it also gives the opacities of a square
// that has the letter's baseline at `ascent`.
// clang-format off
// NOLINTNEXTLINE(bugprone-reserved-identifier): Emscripten chooses the names behind this.
EM_JS(float, draw_letter, (int code, float size, float ascent, int side, unsigned char* pixels), {
  const pen = new OffscreenCanvas(side, side).getContext("2d", {willReadFrequently: true});
  const letter = String.fromCodePoint(code);
  pen.font = "600 " + size + "px Oxanium, system-ui, sans-serif";
  if (pixels) {
    pen.fillText(letter, 1, ascent);
    HEAPU8.set(pen.getImageData(0, 0, side, side).data.filter((_, at) => at % 4 == 3), pixels);
  }
  return pen.measureText(letter).width;
})

// Puts spaces between the words, apart from those that match `no_break`. The caller frees the text.
// NOLINTNEXTLINE(bugprone-reserved-identifier): Emscripten chooses the names behind this.
EM_JS(char*, part_words, (const char* text, const char* no_break), {
  const words = Array.from(new Intl.Segmenter(undefined, {granularity: "word"}).segment(UTF8ToString(text)), (word) => word.segment);
  return stringToNewUTF8(words.join(" ").replace(new RegExp(UTF8ToString(no_break), "gu"), ""));
})
// clang-format on

namespace retro {
namespace {

bool load_glyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*data*/,
                ImWchar code, ImFontGlyph* glyph, float* only_width) {
  constexpr float largest = 400;
  const float density = baked->RasterizerDensity;
  // ImGui asks every font for a stand-in glyph, and a canvas with no area has no real density.
  if (code < 0x100 || code == IM_UNICODE_CODEPOINT_INVALID || !(baked->Size * density <= largest))
    return false;
  // A line has room for accents and tails beyond the font's own.
  const float above = std::ceil(baked->Size * density);
  const int side = static_cast<int>(1.5F * above);
  std::vector<unsigned char> pixels(only_width != nullptr ? 0 : side * side);
  // The page has our typeface's further Latin letters. Other typefaces run larger than ours.
  const float scale = code < 0x180 ? 1 : 0.95F;
  const float width = draw_letter(code, scale * baked->Size * density, above, side,
                                  pixels.empty() ? nullptr : pixels.data()) /
                      density;
  if (only_width != nullptr) {
    *only_width = width;
    return true;
  }
  glyph->PackId = ImFontAtlasPackAddRect(atlas, side, side);
  if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
  glyph->Codepoint = code;
  glyph->AdvanceX = width;
  glyph->X0 = -1 / density;
  glyph->Y0 = std::round(baked->Ascent) - above / density;
  glyph->X1 = glyph->X0 + static_cast<float>(side) / density;
  glyph->Y1 = glyph->Y0 + static_cast<float>(side) / density;
  glyph->Visible = true;
  ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph,
                                     ImFontAtlasPackGetRect(atlas, glyph->PackId), pixels.data(),
                                     ImTextureFormat_Alpha8, side);
  return true;
}

}  // namespace

void borrow_line_breaks() {
  ui::lettering().with_breaks = [](const std::string& text) -> std::string {
    // No line begins with a mark that closes, or ends with one that opens.
    constexpr const char* no_break = R"( (?=[\p{Po}\p{Pe}\p{Pf}\p{Lm}])|(?<=[\p{Ps}\p{Pi}]) )";
    return std::unique_ptr<char, void (*)(void*)>{part_words(text.c_str(), no_break), std::free}
        .get();
  };
}

void borrow_missing_glyphs() {
  static ImFontLoader loader;
  loader.Name = "browser";
  loader.FontBakedLoadGlyph = load_glyph;
  ImFontConfig source;
  source.MergeMode = true;
  source.FontLoader = &loader;
  ImGui::GetIO().Fonts->AddFont(&source);
}

}  // namespace retro

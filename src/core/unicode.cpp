#include "core/unicode.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>
#else
#include <utf8proc.h>
#endif

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <memory>

#include "core/text.hpp"

#ifdef __EMSCRIPTEN__
// clang-format off
EM_JS_DEPS(unicode, "$stringToNewUTF8,$UTF8ToString")
EM_JS(char*, composed_without, (const char* text, const char* pattern), {
  const small = Array.from(UTF8ToString(text), (letter) => [...letter.toLowerCase()][0]);
  return stringToNewUTF8(small.join("").normalize().replace(new RegExp(UTF8ToString(pattern), "gu"), ""));
})
// clang-format on
#endif

namespace retro {
namespace {

using Allocated = std::unique_ptr<char, void (*)(void*)>;

#ifdef __EMSCRIPTEN__
char* composed_letters(const char* text) { return composed_without(text, R"([^\p{L}\p{M}\p{N}])"); }
#else
char* composed_letters(const char* text) {
  std::vector<utf8proc_uint8_t> kept;
  for (const auto* at = reinterpret_cast<const utf8proc_uint8_t*>(text); *at != 0;) {
    utf8proc_int32_t code = 0;
    at += std::max<utf8proc_ssize_t>(utf8proc_iterate(at, -1, &code), 1);
    const utf8proc_category_t category = utf8proc_category(code);
    if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_NO) continue;
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(utf8proc_tolower(code), bytes.data());
    kept.insert(kept.end(), bytes.begin(), bytes.begin() + size);
  }
  kept.push_back(0);
  return reinterpret_cast<char*>(utf8proc_NFC(kept.data()));
}
#endif

}  // namespace

std::string letters_of(std::string_view text) {
  std::string small = lower_case(text);
  std::erase_if(small, [](unsigned char byte) { return byte < 128 && std::isalnum(byte) == 0; });
  if (std::ranges::all_of(small, [](unsigned char byte) { return byte < 128; })) return small;
  return Allocated{composed_letters(small.c_str()), std::free}.get();
}

}  // namespace retro

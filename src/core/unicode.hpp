#pragma once

// What takes Unicode's tables: JavaScript's own in wasm, and otherwise those of utf8proc.

#include <string>
#include <string_view>

namespace retro {

/// Only the letters, accents and digits, composed and in small letters, so that a name is the same
/// however it was typed.
std::string letters_of(std::string_view text);

}  // namespace retro

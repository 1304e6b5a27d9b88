#pragma once

// English, for programs that have no browser to put phrases into words. The messages are parsed as
// the program is built, by tools/cmake/english.ts.

#include "core/json_fwd.hpp"
#include "core/phrase.hpp"

namespace retro {

/// Generated for each program, from the messages of the games that it has.
const char* english_json();

/// An argument that the phrase lacks is said in braces, as is text where a number belongs.
std::string in_english(const Phrase& phrase);
/// Every message that a pack may replace, by its key.
const Json& english_messages();

}  // namespace retro

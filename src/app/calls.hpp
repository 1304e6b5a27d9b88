#pragma once

#include <map>
#include <string_view>

#include "core/json_fwd.hpp"

namespace retro {

/// What the page may ask of its module, by name: each takes a question, and gives an answer.
/// web/engine/calls.ts has their shapes, and checks every answer against them.
using Calls = std::map<std::string_view, Json (*)(const Json& question)>;

/// From a JSON question to `{answer}` or `{problem}`. The text lasts until the next call.
const char* reply_from(const Calls& calls, std::string_view name, std::string_view question);

}  // namespace retro

#pragma once

#include <map>
#include <string_view>

#include "core/json_fwd.hpp"

namespace retro {

/// What the page may ask of its module, by name: each takes a question, and gives an answer.
/// web/engine/calls.ts has their shapes, and checks every answer against them.
using Calls = std::map<std::string_view, Json (*)(const Json& question)>;

}  // namespace retro

#pragma once

// For headers that only pass JSON along: the whole library takes seconds to compile.

#include <nlohmann/json_fwd.hpp>

namespace retro {

using Json = nlohmann::json;

}  // namespace retro

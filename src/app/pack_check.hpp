#pragma once

#include <string_view>
#include <vector>

#include "core/json.hpp"

namespace retro {

/// Every fault that can be found in a pack's file, each with its place. `english` is the catalogue.
std::vector<Phrase> faults_in_pack(std::string_view bytes, const Json& english);

}  // namespace retro

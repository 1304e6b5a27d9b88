#pragma once

#include <string_view>

#include "match/replay.hpp"

namespace retro {

const Rules& rules_for(std::string_view game);
std::vector<const Rules*> all_rules();

/// Replays a record of any game in the catalogue.
Replayed open_record(const Record& record);

}  // namespace retro

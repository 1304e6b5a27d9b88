#pragma once

#include <string_view>
#include <vector>

#include "core/json.hpp"

namespace retro {

/// Every fault that can be found in a pack's file, each with its place. `english` has the messages
/// that it may replace. The games in `unchecked` exist, but are another program's to check.
std::vector<Phrase> faults_in_pack(std::string_view bytes, const Json& english,
                                   const std::vector<std::string>& unchecked = {});

/// The call `readPack`, in a module of one game.
Json pack_report(const Json& question);

}  // namespace retro

#pragma once

// How a pack of format 2 changes a game's content. docs/packs.md has the rules.

#include <string>

#include "core/json.hpp"

namespace retro {

/// The id, name or letter that an entry of a list is known by. Empty if it has none.
std::string name_of_entry(const Json& entry);

/// Both are objects. A change that cannot be made is a Problem that names its place.
void merge_into(Json& content, const Json& changes);

}  // namespace retro

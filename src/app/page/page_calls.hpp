#pragma once

#include <vector>

#include "app/calls.hpp"

namespace retro {

/// About records and packs. They leave the open match alone.
Calls record_calls();
/// About the open match, as its host or as a guest.
Calls match_calls();
/// What the Worker's own instance of the module is asked.
Calls computer_calls();
/// For analyses and puzzles. They are given a record, and tell its secrets.
Calls analysis_calls();
Calls table_calls();

/// The bytes that the page has sent along with a question.
std::vector<char>& attachment();

}  // namespace retro

#pragma once

#include <catch2/catch_test_macros.hpp>
#include <functional>
#include <string>

#include "support/basics.hpp"

namespace retro::testing {

/// The English message of the Problem that `work` throws, or "" if it throws none.
std::string problem_in(const std::function<void()>& work);

/// A match from the lines that follow `retro 1` and `game ID`, which therefore start at line 3.
Match dragons_match(const std::string& lines = "");
Match auction_match(const std::string& lines = "");

}  // namespace retro::testing

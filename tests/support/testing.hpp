#pragma once

#include <catch2/catch_test_macros.hpp>
#include <functional>
#include <string>

#include "core/wording.hpp"
#include "match/replay.hpp"

namespace retro::testing {

const Wording& english();

/// A file of this project, by its path from the root.
std::string project_file(const std::string& path);

/// The English message of the Problem that `work` throws, or "" if it throws none.
std::string problem_in(const std::function<void()>& work);

/// A match from the lines that follow `retro 1` and `game ID`, which therefore start at line 3.
Match dragons_match(const std::string& lines = "");
Match auction_match(const std::string& lines = "");

void play(Match& match, Seat seat, const std::string& move);

}  // namespace retro::testing

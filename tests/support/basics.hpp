#pragma once

// What the tests, the soak and the fuzzers all need.

#include <stdexcept>
#include <string>

#include "app/english/english.hpp"
#include "match/replay.hpp"

namespace retro::testing {

/// A file of this project, by its path from the root, where the tests are run.
std::string project_file(const std::string& path);

/// The paths of the files in tests/games/ID/FOLDER, in order.
std::vector<std::string> test_files(const GameInfo& game, const std::string& folder);
void play(Match& match, Seat seat, const std::string& move);

/// A broken promise is thrown as a logic_error, which no handler of a Problem catches.
inline void expect(bool holds, const char* promise) {
  if (!holds) throw std::logic_error{promise};
}

}  // namespace retro::testing

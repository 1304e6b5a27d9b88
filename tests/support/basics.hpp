#pragma once

// What the tests, the soak and the fuzzers all need.

#include <stdexcept>
#include <string>

#include "core/wording.hpp"
#include "match/replay.hpp"

namespace retro::testing {

const Wording& english();

/// A file of this project, by its path from the root, where the tests are run.
std::string project_file(const std::string& path);

void play(Match& match, Seat seat, const std::string& move);

/// A broken promise is thrown as a logic_error, which no handler of a Problem catches.
inline void expect(bool holds, const char* promise) {
  if (!holds) throw std::logic_error{promise};
}

}  // namespace retro::testing

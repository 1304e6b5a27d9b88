#include "app/cli/extras.hpp"

namespace retro::cli {

Extras rogues_extras() { return {.game = "rogues", .crossed_options = {"scenario", "difficulty"}}; }

}  // namespace retro::cli

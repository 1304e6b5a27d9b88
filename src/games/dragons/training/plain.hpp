#pragma once

#include "games/dragons/rules/dragons.hpp"
#include "search/effort.hpp"

namespace retro::dragons {

/// The level `plain`: full-width alpha-beta, with an evaluation that was never fitted.
struct PlainJudge {
  static Move choose(const View& view, const Effort& effort, FastRandom& random);
};

}  // namespace retro::dragons

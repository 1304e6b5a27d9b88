#pragma once

#include <algorithm>

namespace retro {

/// The logistic curve. It uses only arithmetic, since `exp` may round differently in wasm.
inline float chance_from(float log_odds) {
  float odds = 1 + std::clamp(log_odds, -30.0F, 30.0F) / 1024;
  for (int squaring = 0; squaring < 10; ++squaring) odds *= odds;
  return odds / (1 + odds);
}

}  // namespace retro

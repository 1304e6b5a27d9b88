#pragma once

namespace retro {

constexpr float real(int number) { return static_cast<float>(number); }

}  // namespace retro

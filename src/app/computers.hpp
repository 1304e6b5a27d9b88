#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "computer/advice.hpp"

namespace retro {

const Computer& computer_for(std::string_view game);
const Coach& coach_for(std::string_view game);

/// An Effort's `is_late`, for a time that starts now.
std::function<bool()> late_after(std::int64_t milliseconds);

}  // namespace retro

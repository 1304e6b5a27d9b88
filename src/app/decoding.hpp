#pragma once

#include <string>

namespace retro {

/// A file as UTF-8. One with a byte-order mark may be in UTF-16.
std::string decoded(std::string bytes);

}  // namespace retro

#include "core/level.hpp"

#include <algorithm>
#include <array>

#include "core/phrase.hpp"
#include "core/text.hpp"

namespace retro {
namespace {

constexpr std::array<std::string_view, 5> names{"random", "easy", "medium", "hard", "expert"};

}  // namespace

Level parse_level(std::string_view text) {
  const std::size_t index = std::ranges::find(names, lower_case(text)) - names.begin();
  if (index == names.size()) refuse(Phrase{"problem.level"}.quoting(text));
  return static_cast<Level>(index);
}

std::string_view name_of(Level level) { return names[static_cast<std::size_t>(level)]; }

}  // namespace retro

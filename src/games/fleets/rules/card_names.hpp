#pragma once

// Finding a card by what somebody typed.

#include "games/fleets/rules/content.hpp"

namespace retro::fleets {

inline constexpr std::size_t longest_name = 80;

struct Nearest {
  CardId card = 0;
  int edits = 1'000;
};

/// Part of a name, such as "supergia" or "missile defense", counts as close to it.
Nearest nearest_to(const Content& content, std::string_view name);

/// An unknown name is a Problem that gives the nearest one.
CardId card_named(const Content& content, std::string_view name);

}  // namespace retro::fleets

#pragma once

// What one line of a deck list, or one cell of a table, says.

#include "games/fleets/rules/card_names.hpp"

namespace retro::fleets {

struct DeckEntry {
  /// Without its bullet and its count. It is empty for a blank, or for a rule under a title.
  std::string name;
  std::optional<CardId> card;
  std::optional<int> count;
  /// The count is a bare number in front, which could also be the line's number.
  bool is_bare = false;
  /// It has a bullet, or a count that cannot be the end of a title as it could in "Rush 2".
  bool is_marked = false;
  /// It names a kind of card or a total, or ends in a colon.
  bool is_heading = false;
};

DeckEntry entry_in(const Content& content, std::string_view cell);

/// `2`, `2x`, `x2`, `×2`, `(2)`, or a spreadsheet's `2.0` and `2,00`.
std::optional<int> count_in(std::string_view text);
/// Whether the cell is one of these words, in any case and with any punctuation.
bool is_among(std::string_view cell, std::string_view words);

}  // namespace retro::fleets

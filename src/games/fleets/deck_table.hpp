#pragma once

// A deck list in rows and columns: which separator it has, and which column says what.

#include "core/csv.hpp"
#include "games/fleets/deck_entries.hpp"

namespace retro::fleets {

struct DeckRow : Row {
  /// By column.
  std::vector<DeckEntry> entries;
};

/// A blank line is kept, since it may set a title apart.
std::vector<DeckRow> deck_rows_of(const Content& content, std::vector<std::string> lines);

struct ListedEntry {
  int line = 0;
  DeckEntry entry;
  /// It stands above a table's header, where no card can be meant.
  bool is_above_header = false;
};

/// One for each row of a table, with its count. In a plain list each cell is an entry.
std::vector<ListedEntry> entries_of(const Content& content, const std::vector<DeckRow>& rows);

}  // namespace retro::fleets

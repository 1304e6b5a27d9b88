#pragma once

// Tables as spreadsheets save them.

#include <string>
#include <vector>

namespace retro {

struct Row {
  /// The line that it begins on, from 1.
  int line = 0;
  /// At least one, each without its quotation marks or blanks at its ends.
  std::vector<std::string> cells;
};

/// The separators that `rows_of` knows, the least likely to be part of a cell first.
inline constexpr std::string_view separators = "\t;|,";

/// A quoted cell may go on over several lines. One that never ends is a Problem.
std::vector<Row> rows_of(const std::vector<std::string>& lines, char separator);

}  // namespace retro

#include "core/csv.hpp"

#include <limits>

#include <csv.h>

#include "core/phrase.hpp"
#include "core/text.hpp"

namespace retro {
namespace {

/// A quotation mark inside a cell that does not begin with one is only a mark, as in `5" gun`.
template <char Separator>
std::vector<std::string> cells_in(const std::string& text) {
  using Quoted = io::double_quote_escape<Separator, '"'>;
  using Plain = io::no_quote_escape<Separator>;
  std::vector<std::string> cells;
  for (const char* first = text.c_str();;) {
    while (*first == ' ') ++first;
    const char* last =
        *first == '"' ? Quoted::find_next_column_end(first) : Plain::find_next_column_end(first);
    std::string cell{trimmed({first, last})};
    // The library reads past the end of a cell whose last mark but one has no partner.
    if (cell.size() > 1 && cell.starts_with('"') && cell.ends_with('"'))
      cell.insert(cell.size() - 1, " ");
    char* begin = cell.data();
    char* end = begin + cell.size();
    Quoted::unescape(begin, end);
    cells.emplace_back(trimmed({begin, end}));
    if (*last == '\0') return cells;
    first = last + 1;
  }
}

std::vector<std::string> cells_in(const std::string& text, char separator) {
  if (separator == '\t') return cells_in<'\t'>(text);
  if (separator == ';') return cells_in<';'>(text);
  return separator == '|' ? cells_in<'|'>(text) : cells_in<','>(text);
}

}  // namespace

std::vector<Row> rows_of(const std::vector<std::string>& lines, char separator) {
  constexpr int most_lines_in_row = 50;
  std::vector<Row> rows;
  for (int next = 0; next < std::ssize(lines);) {
    Row& row = rows.emplace_back(Row{next + 1, {}});
    for (std::string text = lines[next++]; row.cells.empty();) {
      try {
        row.cells = cells_in(text, separator);
      } catch (const io::error::escaped_string_not_closed&) {
        if (next == std::ssize(lines) || next - row.line > most_lines_in_row)
          refuse(Phrase{"problem.csv.quote"}, row.line);
        text += ' ' + lines[next++];
      }
    }
  }
  return rows;
}

}  // namespace retro

#include "games/fleets/deck_table.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/phrase.hpp"
#include "core/text.hpp"

namespace retro::fleets {
namespace {

constexpr int most_columns = 100;
constexpr std::string_view name_headings =
    "card cards name cardname karte carte carta karta nom nazwa karten cartes cartas karty カード "
    "カード名 名前 卡牌 名称";
constexpr std::string_view count_headings =
    "count quantity qty copies amount anzahl menge quantité exemplaires cantidad copias liczba "
    "ilość 枚数 数量 张数";
constexpr std::string_view other_figures =
    "cost score power rating rank value id row line page position";

bool is_card(const DeckEntry& entry) { return entry.card.has_value(); }
bool is_count(const std::string& cell) { return count_in(cell).has_value(); }
bool is_figure(const std::string& cell) {
  return is_count(cell) || whole_number(cell.substr(0, 1), 9);
}
bool has_card(const DeckRow& row) { return std::ranges::any_of(row.entries, is_card); }

int column_among(const DeckRow& row, std::string_view words) {
  const auto found = std::ranges::find_if(
      row.cells, [&](const std::string& cell) { return is_among(cell, words); });
  return found == row.cells.end() ? none : static_cast<int>(found - row.cells.begin());
}

std::vector<DeckRow> read_rows(const Content& content, const std::vector<std::string>& lines,
                               char separator) {
  std::vector<DeckRow> rows;
  for (Row& row : rows_of(lines, separator)) {
    while (row.cells.size() > 1 && row.cells.back().empty()) row.cells.pop_back();
    if (row.cells.size() > most_columns)
      refuse(Phrase{"fleets.deck.too-wide"}.with("most", most_columns), row.line);
    std::vector<DeckEntry> entries;
    entries.reserve(row.cells.size());
    for (const std::string& cell : row.cells) entries.push_back(entry_in(content, cell));
    rows.push_back({std::move(row), std::move(entries)});
  }
  return rows;
}

/// How well a separator parts the cards from all else.
std::ptrdiff_t fit_of(const std::vector<DeckRow>& rows) {
  std::ptrdiff_t fit = 0;
  for (const DeckRow& row : rows)
    fit += std::ranges::count_if(row.entries, is_card) * (row.cells.size() > 1 ? 2 : 1);
  return fit;
}

/// Columns are counted from the card's own, so that the rows of a table without a header need not
/// be alike.
class CardTable {
 public:
  CardTable(const Content& content, const std::vector<DeckRow>& rows) : content_(content) {
    const auto first = std::ranges::find_if(rows, has_card);
    for (auto row = rows.begin(); row != first; ++row) {
      const auto words = std::ranges::count_if(
          row->entries, [](const DeckEntry& entry) { return !entry.name.empty(); });
      const bool is_named = column_among(*row, name_headings) != none;
      if (std::ranges::none_of(row->cells, is_count) && (is_named || (words > 1 && !is_named_))) {
        header_ = &*row;
        is_named_ = is_named;
      }
    }
    std::vector<int> cards_in(most_columns);
    for (const DeckRow& row : rows) {
      if (!has_card(row)) continue;
      cards_.push_back(&row);
      has_counts_ = has_counts_ || std::ranges::any_of(row.cells, is_count);
      for (std::size_t at = 0; at < row.cells.size(); ++at)
        cards_in[at] += is_card(row.entries[at]) ? 1 : 0;
    }
    if (!is_named_ && !has_counts_) header_ = nullptr;
    name_column_ = is_named_ ? column_among(*header_, name_headings) : 0;
    if (cards_in[name_column_] == 0 || !is_named_)
      name_column_ = static_cast<int>(std::ranges::max_element(cards_in) - cards_in.begin());
    is_table_ = has_counts_ || (header_ != nullptr && header_->cells.size() > 1);
    if (is_table_) counts_ = count_columns();
  }

  void read(const DeckRow& row, std::vector<ListedEntry>& listed) const {
    const bool is_above = header_ != nullptr && row.line < header_->line;
    if (header_ != nullptr && row.line == header_->line) return;
    if (is_table_ && !is_above) {
      listed.push_back({row.line, at_line(row.line, [&] { return entry_of(row, listed); })});
    } else if (has_card(row) || (!cards_.empty() && row.line > cards_[0]->line)) {
      for (const DeckEntry& entry : row.entries) listed.push_back({row.line, entry});
    } else {
      std::vector<std::string> words = row.cells;
      std::erase(words, "");
      listed.push_back({row.line, entry_in(content_, joined(words, ", ")), is_above});
    }
  }

 private:
  int name_column_in(const DeckRow& row) const {
    const bool is_there = name_column_ < std::ssize(row.cells);
    if (is_there && (header_ != nullptr || is_card(row.entries[name_column_]))) return name_column_;
    auto found = std::ranges::find_if(row.entries, is_card);
    if (found == row.entries.end())
      found = std::ranges::find_if(row.entries, [](const DeckEntry& entry) {
        return !entry.name.empty() && !is_count(entry.name);
      });
    return found == row.entries.end() ? name_column_
                                      : static_cast<int>(found - row.entries.begin());
  }

  std::string cell_of(const DeckRow& row, int offset) const {
    const int column = (&row == header_ ? name_column_ : name_column_in(row)) + offset;
    return column >= 0 && column < std::ssize(row.cells) ? row.cells[column] : "";
  }

  /// What it has on each card's row, which is nothing for an empty cell or one with no count.
  std::vector<std::optional<int>> counts_at(int offset) const {
    std::vector<std::optional<int>> counts;
    counts.reserve(cards_.size());
    for (const DeckRow* row : cards_) counts.push_back(count_in(cell_of(*row, offset)));
    return counts;
  }

  /// Mostly numbers, that neither number the rows nor give the cards' costs.
  bool may_hold_counts(int offset) const {
    int filled = 0;
    int numbers = 0;
    int costs = 0;
    int in_order = 0;
    for (const DeckRow* row : cards_) {
      const std::string cell = cell_of(*row, offset);
      const std::optional<int> number = count_in(cell);
      const std::optional<CardId> card = row->entries[name_column_in(*row)].card;
      filled += cell.empty() ? 0 : 1;
      numbers += is_figure(cell) ? 1 : 0;
      costs += card && number == content_[*card].cost ? 1 : 0;
      in_order += number == numbers ? 1 : 0;
    }
    // So many that they cannot agree by chance.
    constexpr int enough = 8;
    const bool is_other = std::max(costs, in_order) == numbers && numbers >= enough;
    return numbers > 0 && 2 * numbers >= filled && !is_other &&
           (header_ == nullptr || !is_among(cell_of(*header_, offset), other_figures));
  }

  bool has_whole_numbers(int offset) const {
    return std::ranges::all_of(cards_, [&](const DeckRow* row) {
      return is_count(cell_of(*row, offset)) == is_figure(cell_of(*row, offset));
    });
  }

  bool gives_whole_deck(int offset) const {
    int total = 0;
    for (const std::optional<int> count : counts_at(offset)) total += count.value_or(1);
    return total == content_.deck_size + 1;
  }

  bool gives_one_homeworld(int offset) const {
    return std::ranges::all_of(cards_, [&](const DeckRow* row) {
      const std::optional<CardId> card = row->entries[name_column_in(*row)].card;
      return !card || content_[*card].kind != Kind::homeworld ||
             count_in(cell_of(*row, offset)).value_or(1) == 1;
    });
  }

  /// Several are left only if nothing tells them apart. A row must then not have two that differ.
  std::vector<int> count_columns() const {
    if (const int column = header_ != nullptr ? column_among(*header_, count_headings) : none;
        column != none)
      return {column - name_column_};
    std::set<int> seen;
    for (const DeckRow* row : cards_) {
      for (int at = 0; at < std::ssize(row->cells); ++at) {
        if (is_figure(row->cells[at]) && at != name_column_in(*row))
          seen.insert(at - name_column_in(*row));
      }
    }
    std::vector<int> offsets{seen.begin(), seen.end()};
    // Other numbers are passed over only where the counts cannot be meant by them.
    const bool has_row_for_each = std::ssize(cards_) == content_.deck_size + 1;
    std::erase_if(offsets, [&](int offset) {
      return !may_hold_counts(offset) || (has_row_for_each && !has_whole_numbers(offset));
    });
    const auto prefer = [&](bool (CardTable::*suits)(int) const) {
      std::vector<int> suited = offsets;
      std::erase_if(suited, [&](int offset) { return !(this->*suits)(offset); });
      if (!suited.empty()) offsets = suited;
    };
    prefer(&CardTable::has_whole_numbers);
    prefer(&CardTable::gives_whole_deck);
    prefer(&CardTable::gives_one_homeworld);
    return offsets;
  }

  DeckEntry entry_of(const DeckRow& row, const std::vector<ListedEntry>& earlier) const {
    const int column = name_column_in(row);
    DeckEntry entry = column < std::ssize(row.entries) ? row.entries[column] : DeckEntry{};
    const auto is_heading = [](const DeckEntry& other) { return other.is_heading; };
    if (entry.is_heading || (entry.name.empty() && std::ranges::any_of(row.entries, is_heading)))
      return {.name = {}, .card = {}, .count = {}, .is_heading = true};
    // Without a header, a second card is a note only in a column of notes.
    for (int at = 0; at < std::ssize(row.cells) && header_ == nullptr; ++at) {
      const auto is_filled = [&](const DeckRow* other) {
        return !cell_of(*other, at - column).empty();
      };
      if (at != column && is_card(row.entries[at]) &&
          2 * std::ranges::count_if(cards_, is_filled) <= std::ssize(cards_) + 1)
        refuse(Phrase{"fleets.deck.columns"});
    }
    for (const int offset : counts_) {
      const std::string cell = cell_of(row, offset);
      const std::optional<int> count = count_in(cell);
      if (cell.empty() || (!count && !entry.card)) continue;
      if (!count) refuse(Phrase{"fleets.deck.count"}.quoting(cell));
      if (entry.count && entry.count != count) refuse(Phrase{"fleets.deck.columns"});
      entry.count = count;
      entry.is_marked = true;
      entry.is_bare = false;
    }
    const auto add = [](int sum, const ListedEntry& item) {
      return sum + (item.entry.card ? item.entry.count.value_or(1) : 0);
    };
    // A spreadsheet's sum often stands alone under its column.
    if (entry.name.empty() && entry.count &&
        entry.count != std::accumulate(earlier.begin(), earlier.end(), 0, add))
      refuse(Phrase{"fleets.deck.no-name"});
    entry.is_marked = entry.is_marked || header_ != nullptr;
    return entry;
  }

  const Content& content_;
  /// The rows that have a card.
  std::vector<const DeckRow*> cards_;
  const DeckRow* header_ = nullptr;
  /// The header says which column has the cards.
  bool is_named_ = false;
  bool has_counts_ = false;
  bool is_table_ = false;
  int name_column_ = 0;
  std::vector<int> counts_;
};

}  // namespace

std::vector<DeckRow> deck_rows_of(const Content& content, std::vector<std::string> lines) {
  // Excel's own way to name the separator.
  if (const std::string first = lower_case(lines[0]);
      first.starts_with("sep=") || first.starts_with("\"sep="))
    lines[0].clear();
  std::vector<DeckRow> best;
  std::optional<Problem> fault;
  for (const char separator : separators) {
    const auto has_it = [&](const std::string& line) {
      return line.find(separator) != std::string::npos;
    };
    const bool is_last_resort = separator == separators.back() && best.empty();
    if (!is_last_resort && std::ranges::none_of(lines, has_it)) continue;
    try {
      std::vector<DeckRow> rows = read_rows(content, lines, separator);
      if (best.empty() || fit_of(rows) > fit_of(best)) best = std::move(rows);
    } catch (const Problem& problem) {
      if (!fault) fault = problem;
    }
  }
  if (fault && fit_of(best) == 0) refuse(fault->cause(), fault->line());
  return best;
}

std::vector<ListedEntry> entries_of(const Content& content, const std::vector<DeckRow>& rows) {
  const CardTable table{content, rows};
  std::vector<ListedEntry> listed;
  for (const DeckRow& row : rows) table.read(row, listed);
  return listed;
}

}  // namespace retro::fleets

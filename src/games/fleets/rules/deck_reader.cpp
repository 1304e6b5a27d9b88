// Reading a deck as people type it, or as a spreadsheet saves it.

#include <algorithm>

#include "core/text.hpp"
#include "games/fleets/rules/decks.hpp"

namespace retro::fleets {
namespace {

constexpr int most_cards = 200;
using Cells = std::vector<std::string>;

bool is_among(std::string_view cell, std::string_view words) {
  return std::ranges::count(words_of(words), bare_name(cell)) > 0;
}

/// Empty, or only punctuation, such as a rule under a title.
bool is_blank(std::string_view cell) {
  return bare_name(cell).empty() &&
         std::ranges::all_of(cell, [](unsigned char byte) { return byte < 128; });
}

Cells cells_of(std::string_view line) {
  Cells cells(1);
  bool is_quoted = false;
  for (const char letter : line) {
    if (letter == '"') {
      is_quoted = !is_quoted;
    } else if (!is_quoted && std::string_view{",;:|\t"}.find(letter) != std::string_view::npos) {
      cells.emplace_back();
    } else {
      cells.back() += letter;
    }
  }
  for (std::string& cell : cells) cell = std::string{trimmed(cell)};
  return cells;
}

/// `2`, `2x`, `x2`, `×2`, `(2)`, or a spreadsheet's `2.0`.
std::optional<int> count_in(std::string_view text) {
  for (const std::string_view start : {"(", "x", "X", "×", "*"}) {
    if (text.starts_with(start)) text = trimmed(text.substr(start.size()));
  }
  for (const std::string_view end : {")", "x", "X", "×", "*", ".00", ".0"}) {
    if (text.ends_with(end)) text = trimmed(text.substr(0, text.size() - end.size()));
  }
  const auto count = whole_number(text, 999);
  return count ? std::optional{static_cast<int>(*count)} : std::nullopt;
}

/// Without a bullet or an item's number.
std::string_view without_marker(std::string_view cell) {
  std::string_view rest = cell;
  const std::string_view first = take_word(rest);
  const bool is_number = (first.ends_with('.') || first.ends_with(')')) &&
                         whole_number(first.substr(0, first.size() - 1), 999);
  return is_number || first == "-" || first == "*" || first == "•" ? rest : cell;
}

struct Entry {
  std::string_view name;
  std::optional<CardId> card;
  std::optional<int> count;
  /// The count is a bare number in front, which could also be the line's number.
  bool is_bare = false;
  /// The number cannot be the end of a title, as it could in "Rush 2".
  bool is_counted = false;
};

std::optional<CardId> find_loosely(const Content& content, std::string_view name) {
  std::string bare = bare_name(name);
  if (const auto card = content.find(bare)) return card;
  for (const std::string_view ending : {"homeworld", "s"}) {
    if (bare.ends_with(ending)) return content.find(bare.substr(0, bare.size() - ending.size()));
  }
  return std::nullopt;
}

/// Tries each place to cut a count off, since names such as Moon 1212 end in a number too.
Entry entry_in(const Content& content, std::string_view cell) {
  cell = without_marker(cell);
  Entry unknown{cell, find_loosely(content, cell), std::nullopt};
  if (unknown.card || cell.size() > longest_name) return unknown;
  for (std::size_t cut = 1; cut < cell.size(); ++cut) {
    const std::string_view front = trimmed(cell.substr(0, cut));
    const std::string_view back = trimmed(cell.substr(cut));
    // A bare count needs a space, or "Moon 12122" would be two of Moon 1212.
    const bool is_spaced = cell[cut] == ' ';
    for (const auto& [count, name] : {std::pair{front, back}, std::pair{back, front}}) {
      const bool is_bare = whole_number(count, 999).has_value();
      if (!count_in(count) || (is_bare && !is_spaced)) continue;
      const Entry entry{name, find_loosely(content, name), count_in(count),
                        is_bare && count == front, !is_bare || count == front};
      if (entry.card) return entry;
      if (is_spaced && !unknown.count) unknown = entry;
    }
  }
  return unknown;
}

class DeckReader {
 public:
  explicit DeckReader(const Content& content) : content_(content) {}

  void read(std::string_view line, int number) {
    line_ = number;
    Cells cells = cells_of(line.substr(0, line.find(" # ")));
    if (is_among(cells[0], "deck title name") && items_.empty() &&
        line.find(':') != std::string_view::npos) {
      list_.title = trimmed(line.substr(line.find(':') + 1));
      return;
    }
    if (is_among(cells[0], "sep total sum") || read_header(cells)) return;
    if (name_column_ >= 0) cells = named_columns_of(cells);
    std::erase_if(cells, [](const std::string& cell) {
      return is_blank(cell) || is_among(cell, "homeworld cards");
    });
    if (cells.empty() || is_among(cells[0], "total sum")) return;
    if (!is_title(cells)) {
      read_cells(cells);
    } else if (list_.title.empty()) {
      list_.title = joined(cells, " ");
    }
  }

  DeckList finish() {
    if (near_homeworld_.second != 0 &&
        std::ranges::none_of(items_, [&](const Item& item) { return is_home(item); })) {
      at_line(near_homeworld_.second, [&] { card_named(content_, near_homeworld_.first); });
    }
    // A list that is titled after its Homeworld names it twice.
    if (items_.size() > 1 && is_home(items_[0]) && items_[0].card == items_[1].card &&
        list_.title.empty()) {
      list_.title = content_[items_[0].card].name;
      items_.erase(items_.begin());
    }
    const bool is_numbered = has_line_numbers();
    for (const Item& item : items_) {
      const int count = is_numbered && item.is_bare ? 1 : item.count;
      if (std::ssize(list_.cards) + count > most_cards)
        refuse(Phrase{"fleets.deck.too-long"}.with("most", most_cards), item.line);
      const bool has_home =
          !list_.cards.empty() && content_[list_.cards[0]].kind == Kind::homeworld;
      if (is_home(item) && count + (has_home ? 1 : 0) > 1)
        refuse(Phrase{"fleets.deck.two-homeworlds"}, item.line);
      list_.cards.insert(is_home(item) ? list_.cards.begin() : list_.cards.end(), count, item.card);
    }
    if (list_.cards.empty()) refuse(Phrase{"fleets.deck.empty"});
    return list_;
  }

 private:
  struct Item {
    CardId card;
    int count;
    bool is_bare;
    int line;
  };

  static std::string cell_at(const Cells& cells, int column) {
    return column >= 0 && column < std::ssize(cells) ? cells[column] : "";
  }
  bool is_home(const Item& item) const { return content_[item.card].kind == Kind::homeworld; }

  Cells named_columns_of(const Cells& cells) const {
    const std::string name = cell_at(cells, name_column_);
    const std::string count = cell_at(cells, count_column_);
    if (!count.empty() && !count_in(count)) refuse(Phrase{"fleets.deck.count"}.quoting(count));
    if (!count.empty() && is_blank(name)) refuse(Phrase{"fleets.deck.no-name"});
    return {name, count};
  }

  bool read_header(const Cells& cells) {
    const auto column_of = [&](std::string_view words) {
      const auto found = std::ranges::find_if(
          cells, [&](const std::string& cell) { return is_among(cell, words); });
      return found == cells.end() ? -1 : static_cast<int>(found - cells.begin());
    };
    const int name_column = column_of("card cards name cardname");
    const auto is_card = [&](const std::string& cell) {
      return entry_in(content_, cell).card.has_value();
    };
    if (name_column < 0 || std::ranges::any_of(cells, is_card)) return false;
    const auto filled =
        std::ranges::count_if(cells, [](const std::string& cell) { return !cell.empty(); });
    name_column_ = filled > 1 ? name_column : -1;
    count_column_ = column_of("count quantity qty copies amount");
    is_count_guessed_ = count_column_ < 0 && cells.size() == 2 && filled == 2 &&
                        column_of("cost class kind type note notes") < 0;
    if (is_count_guessed_) count_column_ = 1 - name_column;
    return true;
  }

  /// Anything before the first card, unless it has a count or looks like a mistyped card.
  bool is_title(const Cells& cells) {
    if (!items_.empty() || name_column_ >= 0) return false;
    for (const std::string& cell : cells) {
      const Entry entry = entry_in(content_, cell);
      if (entry.card || entry.is_counted || count_in(cell)) return false;
      const Nearest nearest = nearest_to(content_, entry.name);
      if (nearest.edits > 2) continue;
      if (content_[nearest.card].kind != Kind::homeworld) return false;
      near_homeworld_ = {std::string{entry.name}, line_};
    }
    return true;
  }

  void read_cells(const Cells& cells) {
    const auto numbers = std::ranges::count_if(
        cells, [](const std::string& cell) { return count_in(cell).has_value(); });
    if (numbers > 1 || (numbers == 1 && cells.size() != 2)) refuse(Phrase{"fleets.deck.columns"});
    for (const std::string& cell : cells) {
      if (count_in(cell)) continue;
      const Entry entry = entry_in(content_, cell);
      Item item{entry.card ? *entry.card : card_named(content_, entry.name),
                entry.count.value_or(1), entry.is_bare, line_};
      if (numbers == 1) {
        const bool leads = count_in(cells[0]).has_value();
        if (entry.count) refuse(Phrase{"fleets.deck.columns"});
        item.count = count_in(cells[leads ? 0 : 1]).value_or(1);
        item.is_bare = is_count_guessed_ || (leads && count_column_ < 0);
      }
      if (std::ssize(items_) >= most_cards)
        refuse(Phrase{"fleets.deck.too-long"}.with("most", most_cards));
      items_.push_back(item);
    }
  }

  /// Bare numbers that run 1, 2, 3 and on through eight lines would be too many cards as counts.
  bool has_line_numbers() const {
    std::vector<int> numbers;
    for (const Item& item : items_) {
      if (item.is_bare) numbers.push_back(item.count);
    }
    return numbers.size() >= 8 && std::ranges::adjacent_find(numbers, [](int a, int b) {
                                    return b != a + 1;
                                  }) == numbers.end();
  }

  const Content& content_;
  DeckList list_;
  std::vector<Item> items_;
  int line_ = 0;
  int name_column_ = -1;
  int count_column_ = -1;
  /// Its heading is not a known one, so its numbers may only count the lines.
  bool is_count_guessed_ = false;
  /// A title, with its line, that was a mistyped Homeworld if the list has no other.
  std::pair<std::string, int> near_homeworld_;
};

}  // namespace

DeckList read_deck_list(const Content& content, std::string_view bytes) {
  if (bytes.size() > most_deck_list_bytes)
    refuse(Phrase{"fleets.deck.too-large"}.with("most", most_deck_list_bytes / 1000));
  DeckReader reader{content};
  int number = 0;
  for (const std::string& line : lines_of_file(bytes, '\t')) {
    at_line(++number, [&] {
      const bool is_comment = trimmed(line).starts_with("# ") || trimmed(line).starts_with("//") ||
                              line.starts_with("```");
      if (is_comment) return;
      if (!is_utf8(line)) refuse(Phrase{"problem.record.encoding"});
      reader.read(line, number);
    });
  }
  return reader.finish();
}

}  // namespace retro::fleets

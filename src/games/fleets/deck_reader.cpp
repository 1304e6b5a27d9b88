// Reading a deck as people type it, or as a spreadsheet saves it.

#include <algorithm>
#include <span>

#include "core/text.hpp"
#include "games/fleets/deck_table.hpp"
#include "games/fleets/rules/decks.hpp"

namespace retro::fleets {
namespace {

constexpr int most_cards = 200;
constexpr int most_filled_lines = 1'000;
using Listed = std::span<const ListedEntry>;

/// Takes out the comments and a line `Deck: NAME`, whose name it returns.
std::string take_remarks(std::vector<std::string>& lines) {
  std::string title;
  int filled = 0;
  for (std::string& line : lines) {
    const std::string_view text = trimmed(line);
    const std::size_t colon = text.find(':');
    if (filled == 0 && title.empty() && colon != std::string_view::npos &&
        is_among(text.substr(0, colon), "deck title name mazo talia デッキ 牌组 卡组 套牌")) {
      title = trimmed(text.substr(colon + 1));
      line.clear();
    } else if (text.starts_with("# ") || text.starts_with("##") || text.starts_with("//") ||
               text.starts_with("```")) {
      line.clear();
    } else if (const std::size_t mark = line.find(" # "); mark < line.find('"')) {
      // Between two separators it is part of a cell.
      if (line.find_first_of(separators) > mark || line.find_last_of(separators) < mark)
        line.erase(mark);
    }
    filled += line.empty() ? 0 : 1;
  }
  if (filled > most_filled_lines) refuse(Phrase{"fleets.deck.too-long"}.with("most", most_cards));
  return title;
}

bool says_something(const ListedEntry& item) {
  return !item.entry.name.empty() && !item.entry.is_heading;
}

[[noreturn]] void refuse_unknown(const Content& content, const ListedEntry& item,
                                 std::string_view key = "fleets.deck.unknown") {
  const std::string& name = item.entry.name;
  refuse(Phrase{key}.quoting(name).with("nearest", content[nearest_to(content, name).card].title),
         item.line);
}

/// Bare numbers that run 1, 2, 3 and on through eight lines would be too many cards as counts.
bool has_line_numbers(Listed listed) {
  std::vector<int> numbers;
  for (const auto& [line, entry, is_above] : listed) {
    if (entry.card && entry.is_bare) numbers.push_back(entry.count.value_or(0));
  }
  return numbers.size() >= 8 && std::ranges::adjacent_find(numbers, [](int a, int b) {
                                  return b != a + 1;
                                }) == numbers.end();
}

void add_cards(const Content& content, Listed listed, DeckList& list) {
  const bool is_numbered = has_line_numbers(listed);
  for (const ListedEntry& item : listed) {
    if (!says_something(item)) continue;
    const DeckEntry& entry = item.entry;
    if (!entry.card) refuse_unknown(content, item);
    const int count = is_numbered && entry.is_bare ? 1 : entry.count.value_or(1);
    const bool is_home = content[*entry.card].kind == Kind::homeworld;
    // A list that is titled after its Homeworld names it twice.
    if (is_home && count == 1 && list.cards == Deck{*entry.card} && list.title.empty()) {
      list.title = content[*entry.card].name;
      continue;
    }
    if (std::ssize(list.cards) + count > most_cards)
      refuse(Phrase{"fleets.deck.too-long"}.with("most", most_cards), item.line);
    if (is_home && count + (has_homeworld(content, list.cards) ? 1 : 0) > 1)
      refuse(Phrase{"fleets.deck.two-homeworlds"}, item.line);
    list.cards.insert(is_home ? list.cards.begin() : list.cards.end(), count, *entry.card);
  }
}

/// Words before the first card are a title only where they cannot be a card that was meant.
void check_title(const Content& content, Listed before, const Deck& deck) {
  const bool is_whole = !fault_of_deck(content, deck);
  const bool is_set_apart =
      std::ranges::count_if(before, says_something) == 1 && !says_something(before.back());
  for (const ListedEntry& item : before) {
    if (!says_something(item) || item.is_above_header) continue;
    const Nearest nearest = nearest_to(content, item.entry.name);
    const bool is_mistyped = nearest.edits <= 2 && (content[nearest.card].kind != Kind::homeworld ||
                                                    !has_homeworld(content, deck));
    if (item.entry.is_marked || is_mistyped) refuse_unknown(content, item);
  }
  const auto first = std::ranges::find_if(before, says_something);
  if (first != before.end() && !first->is_above_header && !is_whole && !is_set_apart &&
      !deck.empty())
    refuse_unknown(content, *first, "fleets.deck.title");
}

}  // namespace

DeckList read_deck_list(const Content& content, std::string_view text) {
  if (text.size() > most_deck_list_bytes)
    refuse(Phrase{"fleets.deck.too-large"}.with("most", most_deck_list_bytes / 1000));
  if (text.find('\0') != std::string_view::npos) refuse(Phrase{"problem.record.encoding"});
  std::vector<std::string> lines = lines_of_file(text, '\t');
  DeckList list{take_remarks(lines), {}};
  const std::vector<ListedEntry> listed =
      entries_of(content, deck_rows_of(content, std::move(lines)));
  const auto first = std::ranges::find_if(
      listed, [](const ListedEntry& item) { return item.entry.card.has_value(); });
  const Listed before{listed.begin(), first};
  if (const auto title = std::ranges::find_if(before, says_something);
      title != before.end() && list.title.empty())
    list.title =
        title->entry.name + (title->entry.count ? " " + std::to_string(*title->entry.count) : "");
  add_cards(content, {first, listed.end()}, list);
  check_title(content, before, list.cards);
  if (list.cards.empty()) refuse(Phrase{"fleets.deck.empty"});
  return list;
}

}  // namespace retro::fleets

#include "games/fleets/deck_entries.hpp"

#include <algorithm>

#include <cctype>
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace retro::fleets {
namespace {

/// The last two are what the sign of Windows-1252 is, and what it is decoded as.
constexpr std::array<std::string_view, 8> times_signs{"x",  "X", "*",    "枚",
                                                      "张", "×", "\xD7", "\uFFFD"};

bool cut_start(std::string_view& text, std::string_view start) {
  const bool is_there = text.starts_with(start);
  if (is_there) text = trimmed(text.substr(start.size()));
  return is_there;
}

void cut_end(std::string_view& text, std::string_view end) {
  if (text.ends_with(end)) text = trimmed(text.substr(0, text.size() - end.size()));
}

/// Without a bullet of any shape, or an item's number.
std::string_view without_marker(std::string_view cell) {
  std::string_view rest = cell;
  const std::string_view first = take_word(rest);
  if ((first.ends_with('.') || first.ends_with(')')) &&
      whole_number(first.substr(0, first.size() - 1), 999))
    return rest;
  while (!cell.empty() && cell[0] != '(' && letters_of(first_characters(cell, 1)).empty())
    cut_start(cell, first_characters(cell, 1));
  return cell;
}

bool is_heading(const Content& content, std::string_view cell) {
  std::string text{cell};
  std::ranges::replace_if(text, [](unsigned char byte) { return std::ispunct(byte) != 0; }, ' ');
  const auto is_usual = [&](std::string_view word) {
    std::string letters = letters_of(word);
    if (std::ranges::count(content.headings, letters) > 0) return true;
    if (letters.ends_with('s')) letters.pop_back();
    return whole_number(letters, 999) || letters.empty() ||
           std::ranges::count(kind_ids, letters) > 0 ||
           std::ranges::count(class_ids, letters) > 0 ||
           is_among(letters,
                    "card deck main opening hand total subtotal grand sum summe gesamt suma razem "
                    "合計 合计 总计");
  };
  return letters_of(text).find_first_not_of("0123456789") != std::string::npos &&
         std::ranges::all_of(words_of(text), is_usual);
}

std::optional<CardId> find_loosely(const Content& content, std::string_view name) {
  const std::string letters = letters_of(name);
  if (const auto card = content.find(letters)) return card;
  for (const std::string_view ending : {"homeworld", "s"}) {
    if (letters.ends_with(ending))
      return content.find(letters.substr(0, letters.size() - ending.size()));
  }
  return std::nullopt;
}

/// Tries each place to cut a count off, since names such as Moon 1212 end in a number too.
DeckEntry counted_entry(const Content& content, std::string_view cell) {
  DeckEntry unknown{std::string{cell}, find_loosely(content, cell), std::nullopt};
  if (unknown.card || cell.size() > longest_name ||
      cell.find_first_of("0123456789") == std::string_view::npos)
    return unknown;
  for (std::size_t cut = 1; cut < cell.size(); ++cut) {
    const std::string_view front = trimmed(cell.substr(0, cut));
    const std::string_view back = trimmed(cell.substr(cut));
    // A bare count needs a gap, or "Moon 12122" would be two of Moon 1212.
    const bool has_gap = cell[cut] == ' ' || cell[cut - 1] == ':';
    for (const bool leads : {true, false}) {
      const auto [count, name] = leads ? std::pair{front, back} : std::pair{back, front};
      const bool is_bare = whole_number(count, 999).has_value();
      if ((is_bare && !has_gap) || !count_in(count)) continue;
      DeckEntry entry{std::string{name}, find_loosely(content, name), count_in(count),
                      is_bare && leads, !is_bare || leads};
      if (entry.card) return entry;
      if (has_gap && !unknown.count) unknown = entry;
    }
  }
  return unknown;
}

}  // namespace

std::optional<int> count_in(std::string_view text) {
  constexpr std::size_t longest_count = 12;
  if (text.size() > longest_count) return std::nullopt;
  cut_start(text, "(");
  for (const std::string_view end : {":", ")"}) cut_end(text, end);
  for (const std::string_view sign : times_signs) {
    if (!cut_start(text, sign)) cut_end(text, sign);
  }
  for (const std::string_view zeros : {".00", ".0", ",00", ",0"}) cut_end(text, zeros);
  const auto count = whole_number(text, 999);
  return count ? std::optional{static_cast<int>(*count)} : std::nullopt;
}

bool is_among(std::string_view cell, std::string_view words) {
  return std::ranges::count(words_of(words), letters_of(cell)) > 0;
}

DeckEntry entry_in(const Content& content, std::string_view cell) {
  std::string_view text = without_marker(cell);
  if (letters_of(text).empty()) return {};
  const bool has_bullet =
      text.size() < cell.size() && cell.find_first_of("#=_") != 0 && !cell.starts_with("**");
  DeckEntry entry = counted_entry(content, text);
  // As in "Homeworld: Mars".
  if (const std::size_t colon = text.find(':'); !entry.card && colon != std::string_view::npos &&
                                                is_heading(content, text.substr(0, colon)) &&
                                                !is_heading(content, text))
    entry = counted_entry(content, trimmed(text.substr(colon + 1)));
  entry.is_marked = entry.is_marked || has_bullet;
  entry.is_heading =
      (text.ends_with(':') && !content.find(text)) || (!entry.card && is_heading(content, text));
  if (entry.is_heading) entry.card.reset();
  return entry;
}

}  // namespace retro::fleets

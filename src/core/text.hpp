#pragma once

// Reading text as people type it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace retro {

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Removes the first word from `text` and returns it, leaving the rest trimmed.
std::string_view take_word(std::string_view& text);
std::vector<std::string_view> words_of(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
/// A whole number from 0 to `most`, written in digits alone.
std::optional<std::int64_t> whole_number(std::string_view text, std::int64_t most);
/// The start of UTF-8 text, never cut inside a character.
std::string_view first_characters(std::string_view text, std::size_t count);
bool is_utf8(std::string_view text);
/// Small letters and hyphens alone, so that it can stand between digits and punctuation.
bool is_plain_id(std::string_view text);
/// Refuses an id with more than small letters, digits and hyphens.
void check_id(std::string_view text);

template <class Item, class Name>
std::vector<std::string> names_of(const std::vector<Item>& items, Name name) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Item& item : items) names.push_back(name(item));
  return names;
}

/// A file's lines, whatever its byte-order mark, line ends and hard spaces. `tab` is what a tab
/// becomes.
std::vector<std::string> lines_of_file(std::string_view text, char tab = ' ');

/// FNV-1a, which is the same in every build. It is no defence against forgery.
std::uint64_t hash_of(std::string_view text);
std::string hex_of(std::uint64_t number);

}  // namespace retro

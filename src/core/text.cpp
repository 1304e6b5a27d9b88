#include "core/text.hpp"

#include <algorithm>
#include <bit>
#include "core/phrase.hpp"

namespace retro {
namespace {

constexpr std::string_view blanks = " \t\r\n";

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower{text};
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string_view take_word(std::string_view& text) {
  text = trimmed(text);
  const std::string_view word = text.substr(0, text.find_first_of(blanks));
  text = trimmed(text.substr(word.size()));
  return word;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trimmed(text); !text.empty();) words.push_back(take_word(text));
  return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (true) {
    const std::size_t end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (index > 0) text += separator;
    text += parts[index];
  }
  return text;
}

std::optional<std::int64_t> whole_number(std::string_view text, std::int64_t most) {
  if (text.empty()) return std::nullopt;
  std::int64_t number = 0;
  for (const char letter : text) {
    const int digit = letter - '0';
    if (digit < 0 || digit > 9 || digit > most || number > (most - digit) / 10) return std::nullopt;
    number = number * 10 + digit;
  }
  return number;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!continues_character(text[at]) && count-- == 0) return text.substr(0, at);
  }
  return text;
}

bool is_utf8(std::string_view text) {
  int owed = 0;
  for (const char byte : text) {
    const int ones = std::countl_one(static_cast<unsigned char>(byte));
    if (byte == 0 || ones > 4 || (ones == 1) != (owed > 0)) return false;
    owed = ones == 1 ? owed - 1 : std::max(ones - 1, 0);
  }
  return owed == 0;
}

bool is_plain_id(std::string_view text) {
  return !text.empty() &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string_view::npos;
}

std::vector<std::string> lines_of_file(std::string_view text, char tab) {
  std::vector<std::string> lines(1);
  for (std::string_view rest = text; !rest.empty();) {
    std::size_t plain = 0;
    while (plain < rest.size() && rest[plain] >= ' ' && rest[plain] <= '~') ++plain;
    if (plain > 0) {
      lines.back() += rest.substr(0, plain);
      rest.remove_prefix(plain);
      continue;
    }
    const auto skip = [&](std::string_view start) {
      const bool found = rest.starts_with(start);
      if (found) rest.remove_prefix(start.size());
      return found;
    };
    if (skip("\r\n") || skip("\n") || skip("\r")) {
      lines.emplace_back();
    } else if (skip("\t")) {
      lines.back() += tab;
    } else if (skip("\u00A0") || skip("\u202F")) {
      lines.back() += ' ';
    } else if (!skip("\uFEFF") && !skip("\u200B") && !skip("\x1A")) {
      lines.back() += rest.front();
      rest.remove_prefix(1);
    }
  }
  return lines;
}

std::uint64_t hash_of(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

std::string hex_of(std::uint64_t number) {
  std::string hex;
  for (int shift = 60; shift >= 0; shift -= 4) hex += "0123456789abcdef"[(number >> shift) & 15];
  return hex;
}

void check_id(std::string_view text) {
  if (text.empty() ||
      text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string_view::npos)
    refuse(Phrase{"problem.pack.id"}.quoting(text));
}

}  // namespace retro

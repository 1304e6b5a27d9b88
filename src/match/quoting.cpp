#include "match/quoting.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "match/record.hpp"

namespace retro {
namespace {

std::string_view unquoted(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of("> "), line.size()));
}

std::ptrdiff_t quote_depth(std::string_view line) {
  return std::ranges::count(line.substr(0, line.size() - unquoted(line).size()), '>');
}

/// `KEYWORD WORD`, and perhaps a comment.
bool is_header(std::string_view line, std::string_view keyword) {
  const std::vector<std::string_view> words = words_of(unquoted(line.substr(0, line.find('#'))));
  return words.size() == 2 && lower_case(words[0]) == keyword &&
         (keyword != "retro" || whole_number(words[1], 999));
}

bool is_silent(std::string_view line) {
  return trimmed(line).empty() || trimmed(line).starts_with('#');
}

}  // namespace

void strip_message(std::vector<std::string>& lines) {
  const auto first = std::ranges::find_if(lines, [](const std::string& line) {
    return is_header(line, "retro") ||
           (is_header(line, "game") && unquoted(line).starts_with("game"));
  });
  if (first == lines.end() || !is_header(*first, "retro")) return;
  const std::ptrdiff_t depth = quote_depth(*first);
  if (depth == 0 && std::all_of(lines.begin(), first, is_silent)) return;
  auto end = std::find_if(first, lines.end(), [&](const std::string& line) {
    const std::string_view text = trimmed(unquoted(line));
    return text.starts_with("```") || text == "--" || (!text.empty() && quote_depth(line) != depth);
  });
  for (auto line = first; line != end; ++line) *line = std::string{unquoted(*line)};
  // What follows the record's last paragraph is the message again.
  const auto last =
      std::find_if(std::reverse_iterator{end}, std::reverse_iterator{first}, is_record_line);
  end =
      std::find_if(last.base(), end, [](const std::string& line) { return trimmed(line).empty(); });
  std::fill(lines.begin(), first, "");
  std::fill(end, lines.end(), "");
}

}  // namespace retro

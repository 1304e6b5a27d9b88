#include "core/fields.hpp"

#include <algorithm>

#include "core/phrase.hpp"
#include "core/text.hpp"

namespace retro {

Fields::Fields(std::string_view text, const std::vector<std::string>& known) {
  for (const std::string_view word : words_of(text)) {
    const std::size_t equals = word.find('=');
    const bool is_bare = equals == std::string_view::npos;
    const std::string key = lower_case(word.substr(0, equals));
    if (std::ranges::count(known, is_bare ? key : key + "=") == 0) {
      refuse(Phrase{"problem.field"}.quoting(word).with("known", joined(known, " ")));
    }
    if (!values_.emplace(key, is_bare ? "" : word.substr(equals + 1)).second) {
      refuse(Phrase{"problem.record.twice"}.quoting(key));
    }
  }
}

std::string_view Fields::text(const std::string& key) const {
  const auto found = values_.find(key);
  return found == values_.end() ? std::string_view{} : found->second;
}

std::vector<std::string_view> Fields::list(const std::string& key, char separator) const {
  return text(key).empty() ? std::vector<std::string_view>{} : split(text(key), separator);
}

int Fields::number(const std::string& key, int least, int most) const {
  if (!has(key)) return least;
  const auto value = whole_number(text(key), most);
  if (!value || *value < least || *value > most) {
    refuse(Phrase{"problem.range"}.quoting(key).with("least", least).with("most", most));
  }
  return static_cast<int>(*value);
}

void FieldWriter::flag(const std::string& key, bool is_set) {
  if (is_set) word(key);
}

void FieldWriter::text(const std::string& key, const std::string& value) {
  if (!value.empty()) word(key + "=" + value);
}

void FieldWriter::number(const std::string& key, int value) {
  if (value != 0) text(key, std::to_string(value));
}

void FieldWriter::list(const std::string& key, const std::vector<std::string>& items) {
  text(key, joined(items, ","));
}

std::string FieldWriter::done() const { return joined(words_, " "); }

}  // namespace retro

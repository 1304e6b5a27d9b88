#include "core/wording.hpp"

#include "core/json.hpp"
#include "core/text.hpp"

namespace retro {

Wording::Wording(std::string_view catalogue_json) {
  const Json catalogue = parse_json(catalogue_json);
  for (const auto& entry : catalogue.items())
    entries_[entry.key()] = text_at(catalogue, entry.key());
}

std::string Wording::say(const Phrase& phrase) const {
  std::string words;
  std::string_view rest = entry_for(phrase);
  while (true) {
    const std::size_t open = rest.find('{');
    const std::size_t close = rest.find('}', open);
    if (close == std::string_view::npos) return words.append(rest);
    words += rest.substr(0, open);
    words += say_argument(phrase, rest.substr(open + 1, close - open - 1));
    rest.remove_prefix(close + 1);
  }
}

std::string_view Wording::entry_for(const Phrase& phrase) const {
  auto found = entries_.end();
  if (phrase.text_of("count") == "1") found = entries_.find(phrase.key() + ".one");
  if (found == entries_.end()) found = entries_.find(phrase.key());
  return found == entries_.end() ? phrase.key() : found->second;
}

std::string Wording::say_argument(const Phrase& phrase, std::string_view name) const {
  for (const Phrase::Argument& argument : phrase.arguments()) {
    if (argument.name != name) continue;
    std::vector<std::string> items;
    items.reserve(argument.phrases.size());
    for (const Phrase& item : argument.phrases) items.push_back(say(item));
    return argument.text + joined(items, ", ");
  }
  return "{" + std::string{name} + "}";
}

}  // namespace retro

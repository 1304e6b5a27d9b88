#include "app/english/english.hpp"

#include "core/json.hpp"
#include "core/text.hpp"

namespace retro {
namespace {

const Json& compiled() {
  static const Json json = parse_json(english_json());
  return json;
}

std::string grouped(std::string number) {
  const std::size_t first = number.starts_with('-') ? 1 : 0;
  for (std::size_t end = std::min(number.find('.'), number.size()); end > first + 3; end -= 3)
    number.insert(end - 3, ",");
  return number;
}

std::string said(const Phrase& phrase, const std::string& name) {
  const auto found = std::ranges::find(phrase.arguments(), name, &Phrase::Argument::name);
  if (found == phrase.arguments().end()) return "{" + name + "}";
  std::vector<std::string> items = names_of(found->phrases, in_english);
  if (phrase.key() == "and" && items.size() > 1) {
    items[items.size() - 2] += " and " + items.back();
    items.pop_back();
  }
  return found->text + joined(items, phrase.key() == "sentences" ? " " : ", ");
}

/// A part is text, or an `argument` that may be a `number` or choose among `cases`.
std::string said_in_parts(const Phrase& phrase, const Json& parts) {
  std::string words;
  for (const Json& part : parts) {
    if (part.is_string()) {
      // An abbreviation's full stop also ends its sentence.
      if (words.ends_with('.') && part.get<std::string>().starts_with('.')) words.pop_back();
      words += part.get<std::string>();
      continue;
    }
    const std::string value = said(phrase, text_at(part, "argument"));
    if (has(part, "cases") && !value.starts_with('{')) {
      const Json& cases = field(part, "cases");
      words += said_in_parts(phrase, field(cases, has(cases, value) ? value : "other"));
    } else {
      const bool is_number = value.find_first_not_of("-.0123456789") == std::string::npos;
      words += flag_at(part, "number") ? grouped(is_number ? value : "{?}") : value;
    }
  }
  return words;
}

}  // namespace

std::string in_english(const Phrase& phrase) {
  if (phrase.key() == "and" || phrase.key() == "sentences") return said(phrase, "items");
  const Json& all = field(compiled(), "parts");
  return has(all, phrase.key()) ? said_in_parts(phrase, field(all, phrase.key())) : phrase.key();
}

const Json& english_messages() { return field(compiled(), "messages"); }

}  // namespace retro

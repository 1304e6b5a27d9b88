#include "app/cli/arguments.hpp"

#include <algorithm>

#include "core/phrase.hpp"
#include "core/text.hpp"

namespace retro::cli {

Arguments::Arguments(const std::vector<std::string>& words,
                     const std::vector<std::string>& operands,
                     const std::vector<std::string>& flags) {
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (!word->starts_with("--")) {
      if (operands_.size() == operands.size()) refuse(Phrase{"cli.extra"}.quoting(*word));
      operands_.push_back(*word);
      continue;
    }
    const std::size_t equals = word->find('=');
    const std::string name = word->substr(0, equals);
    if (std::ranges::count(flags, name) == 0) refuse(Phrase{"cli.flag"}.quoting(name));
    if (equals != std::string::npos) {
      flags_.push_back({name, word->substr(equals + 1)});
    } else if (++word != words.end()) {
      flags_.push_back({name, *word});
    } else {
      refuse(Phrase{"cli.value"}.with("flag", name));
    }
  }
  if (operands_.size() < operands.size()) {
    refuse(Phrase{"cli.missing"}.with("what", operands[operands_.size()]));
  }
}

std::vector<std::string> Arguments::all(std::string_view flag) const {
  std::vector<std::string> values;
  for (const Flag& given : flags_) {
    if (given.name == flag) values.push_back(given.value);
  }
  return values;
}

std::optional<std::string> Arguments::text(std::string_view flag) const {
  const std::vector<std::string> values = all(flag);
  return values.empty() ? std::nullopt : std::optional{values.back()};
}

std::string Arguments::required(std::string_view flag) const {
  const std::optional<std::string> value = text(flag);
  if (!value) refuse(Phrase{"cli.missing"}.with("what", flag));
  return *value;
}

std::optional<int> Arguments::number(std::string_view flag, int least) const {
  const std::optional<std::string> value = text(flag);
  return value ? std::optional{number_in(*value, flag, least)} : std::nullopt;
}

int number_in(std::string_view text, std::string_view what, int least, int most) {
  const auto number = whole_number(text, most);
  if (!number || *number < least) {
    refuse(Phrase{"cli.number"}
               .quoting(text)
               .with("what", what)
               .with("least", least)
               .with("most", most));
  }
  return static_cast<int>(*number);
}

}  // namespace retro::cli

#include "app/cli/arguments.hpp"

#include "core/phrase.hpp"
#include "core/text.hpp"

namespace retro::cli {

std::vector<std::string> Arguments::all(const std::string& name) const {
  return values.contains(name) ? values.at(name) : std::vector<std::string>{};
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  return all(name).empty() ? std::nullopt : std::optional{all(name).back()};
}

std::string Arguments::required(const std::string& name) const {
  const std::optional<std::string> value = text(name);
  if (!value) refuse(Phrase{"cli.missing"}.with("what", name));
  return *value;
}

std::optional<int> Arguments::number(const std::string& name, int least, int most) const {
  const std::optional<std::string> value = text(name);
  if (!value) return std::nullopt;
  const auto number = whole_number(*value, most);
  if (!number || *number < least)
    refuse(Phrase{"cli.number"}
               .quoting(*value)
               .with("what", name)
               .with("least", least)
               .with("most", most));
  return static_cast<int>(*number);
}

}  // namespace retro::cli

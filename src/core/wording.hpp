#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "core/phrase.hpp"

namespace retro {

/// Puts phrases into words from a catalogue such as assets/text/en.json. `{name}` in an entry
/// stands for an argument, and `KEY.one` is taken instead of `KEY` when `count` is 1.
class Wording {
 public:
  Wording() = default;
  explicit Wording(std::string_view catalogue_json);

  /// A phrase that the catalogue lacks is said as its key, so that it is noticed.
  std::string say(const Phrase& phrase) const;
  std::string say(std::string_view key) const { return say(Phrase{key}); }

 private:
  std::string_view entry_for(const Phrase& phrase) const;
  std::string say_argument(const Phrase& phrase, std::string_view name) const;

  std::map<std::string, std::string, std::less<>> entries_;
};

}  // namespace retro

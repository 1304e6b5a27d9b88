#include "app/pack_check.hpp"

#include <set>

#include "app/catalogue.hpp"
#include "core/pack.hpp"
#include "core/reading.hpp"
#include "core/text.hpp"

namespace retro {
namespace {

void check_gaps(std::string_view words, std::string_view original) {
  for (std::size_t open = words.find('{'); open != std::string_view::npos;
       open = words.find('{', open + 1)) {
    const std::size_t close = words.find('}', open);
    if (close == std::string_view::npos) return;
    const std::string_view gap = words.substr(open, close + 1 - open);
    const std::string typed = std::string{gap.substr(0, gap.size() - 1)} + ",";
    if (original.find(gap) == std::string_view::npos &&
        original.find(typed) == std::string_view::npos)
      refuse(Phrase{"problem.pack.gap"}.quoting(gap));
  }
}

/// A browser has put U+FFFD in place of what it could not decode.
void check_encoding(std::string_view text) {
  int number = 0;
  for (const std::string& line : lines_of_file(text)) {
    ++number;
    if (!is_utf8(line) || line.find("\uFFFD") != std::string::npos)
      refuse(Phrase{"problem.record.encoding"}, number);
  }
}

/// How the file spells each of its fields, by the field in small letters.
void collect_spellings(const Json& json, std::map<std::string, std::string>& typed) {
  if (!json.is_structured()) return;
  for (const auto& entry : json.items()) {
    if (lower_case(entry.key()) != entry.key()) typed.emplace(lower_case(entry.key()), entry.key());
    collect_spellings(entry.value(), typed);
  }
}

/// The readers see fields in small letters, but the author must be able to search for them.
Phrase as_typed(const Phrase& fault, const std::map<std::string, std::string>& typed) {
  Phrase respelt{fault.key()};
  for (const auto& [name, text, phrases] : fault.arguments()) {
    std::vector<std::string> words;
    for (const std::string_view word : split(text, ' ')) words.emplace_back(word);
    for (std::string& word : words) {
      if (const auto found = typed.find(word);
          found != typed.end() && (name == "text" || name == "place"))
        word = found->second;
    }
    const auto whole = name == "text" ? typed.find(text) : typed.end();
    std::vector<Phrase> inner = phrases;
    for (Phrase& phrase : inner) phrase = as_typed(phrase, typed);
    respelt = inner.empty() ? Phrase{respelt}.with(
                                  name, whole != typed.end() ? whole->second : joined(words, " "))
                            : Phrase{respelt}.with(name, inner);
  }
  return respelt;
}

class Checker {
 public:
  Checker(const Json& pack, const Json& english, const std::vector<std::string>& unchecked)
      : pack_(pack),
        english_(english),
        text_(field(pack, "text")),
        unread_(unchecked.begin(), unchecked.end()) {}

  void check() {
    faults_.run([&] { check_fields(pack_, "$schema retroPack name games text art"); });
    for (const auto& entry : field(pack_, "art").items()) {
      faults_.run([&] { within("art " + entry.key(), [&] { check_picture(entry.key()); }); });
    }
    for (const auto& game : field(pack_, "games").items()) {
      if (unread_.contains(game.key())) continue;
      faults_.run([&] { within("games " + game.key(), [&] { check_game(game.key()); }); });
    }
    for (const auto& entry : text_.items()) {
      faults_.run([&] { within("text " + entry.key(), [&] { check_words(entry.key()); }); });
    }
    faults_.raise();
  }

 private:
  void check_picture(const std::string& key) const {
    const std::string path = lower_case(text_at(field(pack_, "art"), key));
    const bool is_on_the_site = path.find(':') == std::string::npos && !path.starts_with("//");
    if (!is_on_the_site ||
        !(path.ends_with(".svg") || path.ends_with(".png") || path.ends_with(".webp")))
      refuse(Phrase{"problem.pack.art"});
  }

  void check_game(const std::string& id) {
    const Rules& rules = rules_for(id);
    unread_.insert(id);
    Faults missing;
    for (const std::string& spelt :
         rules.check_pack(rules.info().content(&share_of(pack_, rules.info())))) {
      const std::string key = lower_case(spelt);
      needed_.insert(key);
      if (!has(english_, spelt) && !has(text_, key))
        missing.add(Phrase{"problem.pack.wordless"}.with("key", spelt));
    }
    unread_.erase(id);
    missing.raise();
  }

  /// A pack's keys are in small letters, as nearly all of ours are.
  std::optional<std::string> english_for(const std::string& key) const {
    if (has(english_, key)) return text_at(english_, key);
    for (const auto& entry : english_.items()) {
      if (entry.key().size() == key.size() && lower_case(entry.key()) == key)
        return text_at(english_, entry.key());
    }
    return std::nullopt;
  }

  void check_words(const std::string& key) const {
    const std::string words = text_at(text_, key);
    const std::string plural = key.ends_with(".one") ? key.substr(0, key.size() - 4) : key;
    if (const auto original = english_for(plural)) {
      check_gaps(words, *original + "{count}");
    } else if (!needed_.contains(plural) && !unread_.contains(key.substr(0, key.find('.')))) {
      refuse(Phrase{"problem.pack.key"});
    }
  }

  const Json& pack_;
  const Json& english_;
  const Json& text_;
  Faults faults_;
  std::set<std::string> needed_;
  /// Games whose content is faulty or unchecked, so that nobody can say which keys it needs.
  std::set<std::string> unread_;
};

}  // namespace

std::vector<Phrase> faults_in_pack(std::string_view bytes, const Json& english,
                                   const std::vector<std::string>& unchecked) {
  std::map<std::string, std::string> typed;
  try {
    if (bytes.size() <= most_pack_bytes) check_encoding(bytes);
    const Json json = parse_pack_json(bytes);
    collect_spellings(json, typed);
    Checker{pack_in(json), english, unchecked}.check();
    return {};
  } catch (const Problem& problem) {
    return causes_of(as_typed(problem.message(), typed));
  }
}

}  // namespace retro

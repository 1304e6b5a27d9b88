#include "app/pack_check.hpp"

#include <set>

#include "app/catalogue.hpp"
#include "core/merging.hpp"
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

/// In an ICU message, arguments and the messages of their plural forms open their braces in turn.
void check_arguments(std::string_view message, std::string_view original) {
  int depth = 0;
  for (std::size_t at = 0; at < message.size() && depth >= 0; ++at) {
    if (message[at] == '}') --depth;
    if (message[at] != '{' || ++depth % 2 == 0) continue;
    const std::string_view name = message.substr(at + 1, message.find_first_of(",}", at) - at - 1);
    check_gaps(std::string{"{"}.append(trimmed(name)).append("}"), original);
  }
  if (depth != 0) refuse(Phrase{"problem.pack.braces"});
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

/// The readers number the entries of the merged content, which the author has never seen.
Phrase with_entry_named(const Phrase& fault, const Json& content) {
  if (fault.key() != "problem.within") return fault;
  std::string place = fault.arguments()[0].text;
  Phrase cause = fault.arguments()[1].phrases.at(0);
  std::string_view number = place;
  const std::string key{take_word(number)};
  if (!has(content, key)) return fault;
  const Json& inner = field(content, key);
  const auto at = inner.is_array() ? whole_number(number, std::ssize(inner)).value_or(0) : 0;
  if (number.empty()) cause = with_entry_named(cause, inner);
  if (at > 0 && (has(inner[at - 1], "name") || !name_of_entry(inner[at - 1]).empty()))
    place = key + " " + name_of_entry(inner[at - 1]);
  return Phrase{fault.key()}.with("place", place).with("cause", cause);
}

/// The keys of the words that it needs.
std::vector<std::string> check_share(const Rules& rules, ContentSource source) {
  const bool has_changes = source.pack->is_merged && !rules.stock(source).empty();
  const Json content =
      has_changes ? parse_json(merged_content(source, rules.stock(source))) : Json{};
  try {
    return rules.check_pack(source);
  } catch (const Problem& problem) {
    Faults named;
    for (const Phrase& cause : causes_of(problem.cause()))
      named.add(with_entry_named(cause, content));
    named.raise();
    throw;
  }
}

class Checker {
 public:
  Checker(const Json& pack, const Json& english, const std::vector<std::string>& unchecked)
      : pack_(pack),
        english_(english),
        text_(field(pack, "text")),
        unread_(unchecked.begin(), unchecked.end()) {}

  void check() {
    faults_.run(
        [&] { check_fields(pack_, "$schema retroPack name author games text languages art"); });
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
    for (const auto& language : field(pack_, "languages").items()) {
      faults_.run([&] {
        within("languages " + language.key(),
               [&] { check_language(language.key(), language.value()); });
      });
    }
    faults_.raise();
  }

 private:
  void check_language(const std::string& code, const Json& messages) const {
    check_id(code);
    const std::size_t letters = std::min(code.find_first_of("-0123456789"), code.size());
    if (letters < 2 || letters > 3) refuse(Phrase{"problem.pack.language"}.quoting(code));
    if (!messages.is_object()) refuse(Phrase{"problem.json.field"}.quoting(code));
    Faults faults;
    for (const auto& entry : messages.items()) {
      const auto check = [&] {
        const auto original = english_for(entry.key());
        if (!original) check_is_needed(entry.key());
        const std::string message = text_at(messages, entry.key());
        if (original) check_arguments(message, *original + "{count}");
      };
      faults.run([&] { within(entry.key(), check); });
    }
    faults.raise();
  }

  void check_is_needed(const std::string& key) const {
    if (!needed_.contains(key) && !unread_.contains(key.substr(0, key.find('.'))))
      refuse(Phrase{"problem.pack.key"});
  }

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
    const ContentSource source = rules.info().content(&share_of(pack_, rules.info()));
    for (const std::string& spelt : check_share(rules, source)) {
      const std::string key = lower_case(spelt);
      needed_.insert(key);
      if (!has(english_, spelt) && !has(text_, key))
        missing.add(Phrase{"problem.pack.wordless"}.with("key", spelt));
    }
    for (const std::string& key : rules.optional_words(source)) needed_.insert(key);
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
    } else {
      check_is_needed(plural);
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

Json pack_report(const Json& question) {
  const std::string text = text_at(question, "text");
  const std::vector<Phrase> faults =
      faults_in_pack(text, field(question, "english"), texts_at(question, "otherGames"));
  Json report{{"faults", faults},
              {"whole", ""},
              {"share", ""},
              {"choices", Json::object()},
              {"levels", Json::array()}};
  if (!faults.empty()) return report;
  const Rules& rules = *all_rules().front();
  const Json whole = parse_pack(text);
  report["whole"] = json_text(whole);
  const Pack& share = share_of(whole, rules.info());
  if (!share.is_empty()) report["share"] = share.text;
  Setup setup{rules.info()};
  setup.set_pack(share);
  for (const OptionInfo& option : rules.info().options) {
    if (!option.list.empty()) report["choices"][option.key] = setup.choices_of(option);
  }
  for (const auto& level : rules.pack_levels(setup.content()))
    report["levels"].push_back(level.first);
  return report;
}

}  // namespace retro

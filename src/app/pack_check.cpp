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

class Checker {
 public:
  Checker(const Json& pack, const Json& english, const std::vector<std::string>& unchecked)
      : pack_(pack), text_(field(pack, "text")), unread_(unchecked.begin(), unchecked.end()) {
    for (const auto& entry : english.items()) english_[lower_case(entry.key())] = entry.value();
  }

  void check() {
    faults_.run([&] { check_fields(pack_, "retroPack name games text"); });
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
  void check_game(const std::string& id) {
    const Rules& rules = rules_for(id);
    unread_.insert(id);
    Faults missing;
    for (const std::string& spelt :
         rules.check_pack(rules.info().content(&share_of(pack_, rules.info())))) {
      const std::string key = lower_case(spelt);
      needed_.insert(key);
      if (!has(english_, key) && !has(text_, key))
        missing.add(Phrase{"problem.pack.wordless"}.with("key", spelt));
    }
    unread_.erase(id);
    missing.raise();
  }

  void check_words(const std::string& key) const {
    const std::string words = text_at(text_, key);
    const std::string plural = key.ends_with(".one") ? key.substr(0, key.size() - 4) : key;
    if (has(english_, plural)) {
      check_gaps(words, text_at(english_, plural) + "{count}");
    } else if (!needed_.contains(plural) && !unread_.contains(key.substr(0, key.find('.')))) {
      refuse(Phrase{"problem.pack.key"});
    }
  }

  const Json& pack_;
  Json english_;
  const Json& text_;
  Faults faults_;
  std::set<std::string> needed_;
  /// Games whose content is faulty or unchecked, so that nobody can say which keys it needs.
  std::set<std::string> unread_;
};

}  // namespace

std::vector<Phrase> faults_in_pack(std::string_view bytes, const Json& english,
                                   const std::vector<std::string>& unchecked) {
  try {
    Checker{parse_pack(bytes), english, unchecked}.check();
    return {};
  } catch (const Problem& problem) {
    return causes_of(problem.message());
  }
}

}  // namespace retro

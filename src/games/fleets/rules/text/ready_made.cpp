// The decks that come with the game or with a pack, and their names.

#include "core/pack.hpp"
#include "core/reading.hpp"
#include "core/text.hpp"
#include "games/fleets/rules/decks.hpp"
#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {
namespace {

/// In the order in which they are offered.
enum class Origin : std::uint8_t { added, fair, sample, replacement };

class Shelf {
 public:
  explicit Shelf(ContentSource source)
      : source_(source),
        fair_(own_content(source, "fair-decks.json")),
        samples_(own_content(source, "decks.json")) {
    if (!pack_changes(source, "decks")) return;
    for (const auto& entry : field(source.pack->content, "decks").items())
      given_.push_back(lower_case(entry.key()));
  }

  Origin origin_of(const std::string& id) const {
    if (!given_.empty() && !source_.pack->is_merged) return Origin::replacement;
    if (has(fair_, id)) return Origin::fair;
    return has(samples_, id) ? Origin::sample : Origin::added;
  }

  /// A pack may take away a card of one of ours, and need not mend every deck that had it.
  bool may_leave_out(const std::string& id) const {
    return source_.pack != nullptr && std::ranges::count(given_, id) == 0 &&
           (source_.pack->is_merged || has(fair_, id));
  }

  DeckList read(const Content& content, const Json& json, const std::string& key) const {
    DeckList list{lower_case(key),
                  read_deck_list(content, joined(texts_at(json, key), "\n")).cards};
    if (const auto fault = fault_of_deck(content, list.cards)) refuse(*fault);
    const Origin origin = origin_of(list.title);
    const std::string name = "fleets.deck." + list.title;
    const std::string sample = "fleets.sample." + list.title;
    list.name = origin == Origin::added ? verbatim(key) : content[list.cards.front()].title;
    if (origin == Origin::fair || origin == Origin::sample || pack_words(source_, name))
      list.name = Phrase{name};
    list.plan =
        has(samples_, list.title) || pack_words(source_, sample) ? Phrase{sample} : verbatim("");
    if (origin == Origin::fair || pack_words(source_, name + ".plan"))
      list.plan = Phrase{name + ".plan"};
    return list;
  }

 private:
  ContentSource source_;
  Json fair_;
  Json samples_;
  std::vector<std::string> given_;
};

}  // namespace

void read_ready_made(Content& content, const Json& json, ContentSource source) {
  if (!json.is_object()) refuse(Phrase{"fleets.content.no-decks"});
  const Shelf shelf{source};
  std::map<Origin, std::vector<DeckList>> found;
  Faults faults;
  for (const auto& entry : json.items()) {
    const std::string id = lower_case(entry.key());
    Faults ignored;
    (shelf.may_leave_out(id) ? ignored : faults).run([&] {
      within("decks " + entry.key(),
             [&] { found[shelf.origin_of(id)].push_back(shelf.read(content, json, entry.key())); });
    });
  }
  faults.raise();
  for (const auto& [origin, lists] : found) {
    content.decks.insert(content.decks.end(), lists.begin(), lists.end());
    if (origin < Origin::sample) content.fair_count = static_cast<int>(content.decks.size());
  }
  if (content.decks.empty()) refuse(Phrase{"fleets.content.no-decks"});
}

std::vector<std::string> Fleets::optional_words(ContentSource source) {
  std::vector<std::string> keys;
  for (const DeckList& list : content_under(source).decks) {
    const std::string name = "fleets.deck." + list.title;
    keys.insert(keys.end(), {name, name + ".plan", "fleets.sample." + list.title});
  }
  for (const Card& card : content_under(source).cards) keys.push_back("fleets.card." + card.id);
  return keys;
}

}  // namespace retro::fleets

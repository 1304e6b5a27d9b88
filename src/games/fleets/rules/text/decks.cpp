#include "games/fleets/rules/decks.hpp"

#include <algorithm>

#include "core/reading.hpp"
#include "core/text.hpp"

namespace retro::fleets {

bool has_homeworld(const Content& content, const Deck& deck) {
  return !deck.empty() && content[deck.front()].kind == Kind::homeworld;
}

void add_to_deck(const Content& content, Deck& deck, CardId card) {
  const bool is_home = content[card].kind == Kind::homeworld;
  if (is_home && has_homeworld(content, deck)) deck.erase(deck.begin());
  deck.insert(is_home ? deck.begin() : deck.end(), card);
}

std::optional<Phrase> fault_of_deck(const Content& content, const Deck& deck) {
  const auto is_home = [&](CardId card) { return content[card].kind == Kind::homeworld; };
  if (!has_homeworld(content, deck)) return Phrase{"fleets.deck.no-homeworld"};
  if (std::ranges::count_if(deck, is_home) > 1) return Phrase{"fleets.deck.two-homeworlds"};
  if (std::ssize(deck) - 1 == content.deck_size) return std::nullopt;
  return Phrase{"fleets.deck.size"}
      .with("size", content.deck_size)
      .with("count", std::ssize(deck) - 1);
}

std::string deck_list_text(const Content& content, const DeckList& list) {
  std::string text = list.title.empty() ? "" : "Deck: " + list.title + "\n\n";
  for (auto run = list.cards.begin(); run != list.cards.end();) {
    const auto end = std::find_if(run, list.cards.end(), [&](CardId card) { return card != *run; });
    text += (end - run > 1 ? std::to_string(end - run) + "x " : "") + content[*run].name + "\n";
    run = end;
  }
  return text;
}

const DeckList* ready_made(const Content& content, std::string_view id) {
  const auto found = std::ranges::find(content.decks, lower_case(id), &DeckList::title);
  return found == content.decks.end() ? nullptr : &*found;
}

std::vector<DeckList> fair_decks_in(const Content& content, const Json& json) {
  std::vector<DeckList> decks;
  for (const auto& entry : json.items()) {
    const std::vector<std::string> names = texts_at(json, entry.key());
    Deck deck;
    for (const std::string& name : names) {
      if (const auto card = content.find(name)) deck.push_back(*card);
    }
    if (deck.size() == names.size() && !fault_of_deck(content, deck))
      decks.push_back({entry.key(), deck});
  }
  return decks;
}

std::vector<DeckList> read_samples(const Content& content, const Json& json) {
  constexpr std::size_t most_samples = 4;
  if (!json.is_object() || json.empty() || json.size() > most_samples)
    refuse(Phrase{"fleets.content.decks"}.with("most", most_samples));
  std::vector<DeckList> samples;
  Faults faults;
  for (const auto& entry : json.items()) {
    faults.run([&] {
      within("decks " + entry.key(), [&] {
        const Deck deck = read_deck_list(content, joined(texts_at(json, entry.key()), "\n")).cards;
        if (const auto fault = fault_of_deck(content, deck)) refuse(*fault);
        samples.push_back({lower_case(entry.key()), deck});
      });
    });
  }
  faults.raise();
  return samples;
}

}  // namespace retro::fleets

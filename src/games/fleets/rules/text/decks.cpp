#include "games/fleets/rules/decks.hpp"

#include <algorithm>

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

}  // namespace retro::fleets

#include "games/fleets/decks.hpp"

#include <algorithm>

#include "assets/games_fleets_decks_json.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace retro::fleets {

std::optional<Phrase> fault_of_deck(const Content& content, const Deck& deck) {
  const auto is_home = [&](CardId card) { return content[card].kind == Kind::homeworld; };
  if (deck.empty() || !is_home(deck.front())) return Phrase{"fleets.deck.no-homeworld"};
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

const std::vector<DeckList>& sample_decks() {
  static const std::vector<DeckList> decks = [] {
    const Json json = parse_json(assets::games_fleets_decks_json());
    std::vector<DeckList> read;
    read.reserve(json.size());
    for (const auto& deck : json.items()) {
      read.push_back(
          {deck.key(),
           read_deck_list(built_in_content(), joined(texts_at(json, deck.key()), "\n")).cards});
    }
    return read;
  }();
  return decks;
}

}  // namespace retro::fleets

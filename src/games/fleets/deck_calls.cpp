#include "games/fleets/deck_calls.hpp"

#include "core/pack.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "games/fleets/rules/notation.hpp"
#include "games/fleets/rules/words.hpp"

namespace retro::fleets {
namespace {

const Content& content_in(const Json& question) {
  Setup setup{Fleets::info()};
  if (has(question, "content")) setup.set_content(text_at(question, "content"));
  if (has(question, "pack"))
    setup.set_pack(share_of(parse_pack(text_at(question, "pack")), Fleets::info()));
  return content_under(setup.content());
}

Json cards_report(const Json& question) {
  const Content& content = content_in(question);
  Json cards = Json::array();
  for (const Card& card : content.cards) {
    cards.push_back({{"id", card.id},
                     {"name", card.title},
                     {"written", card.name},
                     {"kind", kind_ids[static_cast<int>(card.kind)]},
                     {"picture", picture_of(card)},
                     {"type", kind_name(card)},
                     {"cost", card.cost},
                     {"lines", card_lines(card)}});
  }
  Json decks = Json::array();
  for (const DeckList& list : content.decks) {
    decks.push_back({{"id", list.title},
                     {"name", list.name},
                     {"isSample", std::ssize(decks) >= content.fair_count},
                     {"cards", card_ids(content, list.cards)}});
  }
  return {{"cards", cards},
          {"decks", decks},
          {"deckSize", content.deck_size},
          {"handSize", content.hand_size}};
}

/// In English, and with the `titles` of the cards and the `headings` in the player's language.
Json read_deck(const Json& question) {
  Content content = content_in(question);
  const Json titles = question.value("titles", Json{});
  for (Card& card : content.cards) {
    if (has(titles, card.id)) card.title_letters = letters_of(text_at(titles, card.id));
  }
  if (has(question, "headings"))
    content.headings = names_of(texts_at(question, "headings"), letters_of);
  const DeckList list = read_deck_list(content, text_at(question, "text"));
  return {{"name", list.title}, {"cards", card_ids(content, list.cards)}};
}

/// With the card `added`, if there is one.
Json examine_deck(const Json& question) {
  const Content& content = content_in(question);
  DeckList list{text_at(question, "name"), {}};
  for (const std::string& id : texts_at(question, "cards"))
    list.cards.push_back(card_named(content, id));
  if (has(question, "added"))
    add_to_deck(content, list.cards, card_named(content, text_at(question, "added")));
  const std::optional<Phrase> fault = fault_of_deck(content, list.cards);
  const auto pile = list.cards.begin() + (has_homeworld(content, list.cards) ? 1 : 0);
  return {{"home", card_ids(content, {list.cards.begin(), pile})},
          {"pile", card_ids(content, {pile, list.cards.end()})},
          {"text", deck_list_text(content, list)},
          {"move", move_text(content, {.verb = Verb::deck, .deck = list.cards})},
          {"fault", fault ? Json(*fault) : Json{}}};
}

}  // namespace

Calls deck_calls() {
  return {{"cards", cards_report}, {"readDeck", read_deck}, {"examineDeck", examine_deck}};
}

}  // namespace retro::fleets

// What the deck builder asks.

#include "app/page/calls.hpp"
#include "core/pack.hpp"
#include "games/fleets/notation.hpp"
#include "games/fleets/words.hpp"

namespace retro {
namespace {

Json list_report(const fleets::Content& content, const fleets::DeckList& list) {
  return Object{}.set("name", list.title).set("cards", card_ids(content, list.cards)).done();
}

Json cards_report(const fleets::Content& content) {
  using namespace fleets;
  Json cards = Json::array();
  for (const Card& card : content.cards) {
    const std::string_view icon = card.kind == Kind::ship ? class_ids[card.ship_class]
                                                          : look_ids[static_cast<int>(card.look)];
    cards.push_back(Object{}
                        .set("id", card.id)
                        .set("name", card.name)
                        .set("kind", std::string{kind_ids[static_cast<int>(card.kind)]})
                        .set("icon", card.kind == Kind::upgrade ? "upgrade" : std::string{icon})
                        .set("type", kind_name(card))
                        .set("cost", card.cost)
                        .set("lines", card_lines(card))
                        .done());
  }
  Json samples = Json::array();
  for (const DeckList& list : content.samples)
    samples.push_back(list_report(content, {content[list.cards.front()].name, list.cards}));
  return Object{}
      .set("cards", cards)
      .set("samples", samples)
      .set("deckSize", content.deck_size)
      .set("handSize", content.hand_size)
      .done();
}

}  // namespace

std::optional<Json> answer_deck_call(std::string_view call, const Json& question) {
  using namespace fleets;
  if (call != "cards" && call != "readDeck" && call != "writeDeck") return std::nullopt;
  const Content& content = content_under(
      has(question, "pack") ? &share_of(parse_pack(text_at(question, "pack")), Fleets::info().id)
                            : nullptr);
  if (call == "cards") return cards_report(content);
  if (call == "readDeck")
    return list_report(content, read_deck_list(content, text_at(question, "text")));
  DeckList list{text_at(question, "name"), {}};
  for (const std::string& id : texts_at(question, "cards"))
    list.cards.push_back(card_named(content, id));
  const std::optional<Phrase> fault = fault_of_deck(content, list.cards);
  return Object{}
      .set("text", deck_list_text(content, list))
      .set("move", move_text(content, {.verb = Verb::deck, .deck = list.cards}))
      .set("fault", fault ? Json(*fault) : Json{})
      .done();
}

}  // namespace retro

#include <algorithm>

#include "core/reading.hpp"
#include "games/fleets/rules/notation.hpp"

namespace retro::fleets {
namespace {

/// Any card of this kind, or of any kind but a Homeworld.
CardId any_card(const Content& content, std::optional<Kind> kind, FastRandom& random) {
  while (true) {
    const CardId card = random.below(static_cast<int>(content.cards.size()));
    if (kind ? content[card].kind == *kind : content[card].kind != Kind::homeworld) return card;
  }
}

Secrets imagine_secrets(const View& view, Seat seat, FastRandom& random) {
  const Content& content = *view.options.content;
  const auto pile_of = [&](int size) {
    std::vector<CardId> cards(size);
    for (CardId& card : cards) card = any_card(content, std::nullopt, random);
    return cards;
  };
  const View::Piles& piles = view.piles[seat];
  Secrets secrets{pile_of(piles.deck), pile_of(piles.hand), {}, pile_of(piles.removed)};
  for (const Project& project : view.field.sides[seat].projects) {
    secrets.face_down.push_back(any_card(content, project.kind, random));
  }
  if (secrets.deck.empty()) return secrets;
  if (view.field.phase == Phase::decks)
    secrets.deck.front() = any_card(content, Kind::homeworld, random);
  if (view.own.spied != no_card) secrets.deck.front() = view.own.spied;
  return secrets;
}

}  // namespace

View view_of(const State& state, Seat viewer) {
  View view{viewer, state.options, state.field, {}, {}};
  for (const Seat seat : {0, 1}) {
    const Secrets& secrets = state.secrets[seat];
    view.piles[seat] = {static_cast<int>(secrets.deck.size()),
                        static_cast<int>(secrets.hand.size()),
                        static_cast<int>(secrets.removed.size())};
  }
  if (viewer != spectator) view.own = state.secrets[viewer];
  return view;
}

State imagine(const View& view, FastRandom& random) {
  State state{view.options, view.field, {}};
  for (const Seat seat : {0, 1})
    state.secrets[seat] = seat == view.viewer ? view.own : imagine_secrets(view, seat, random);
  return state;
}

Json view_json(const View& view) {
  const Content& content = *view.options.content;
  Json piles = Json::array();
  for (const View::Piles& sizes : view.piles) {
    piles.push_back({{"deck", sizes.deck}, {"hand", sizes.hand}, {"removed", sizes.removed}});
  }
  return {{"viewer", view.viewer},
          {"field", field_text(view.field)},
          {"piles", piles},
          {"deck", card_ids(content, view.own.deck)},
          {"hand", card_ids(content, view.own.hand)},
          {"faceDown", card_ids(content, view.own.face_down)},
          {"removed", card_ids(content, view.own.removed)},
          {"spied", view.own.spied == no_card ? Json{} : Json(content[view.own.spied].id)}};
}

View parse_view(const Options& options, const Json& json) {
  const Content& content = *options.content;
  const auto cards_at = [&](std::string_view key) {
    std::vector<CardId> cards;
    for (const std::string& id : texts_at(json, key)) cards.push_back(card_named(content, id));
    return cards;
  };
  View view{int_at(json, "viewer"),
            options,
            parse_field(options, text_at(json, "field")),
            {},
            {cards_at("deck"), cards_at("hand"), cards_at("faceDown"), cards_at("removed")}};
  if (has(json, "spied")) view.own.spied = card_named(content, text_at(json, "spied"));
  const Json& piles = list_at(json, "piles");
  if (piles.size() != view.piles.size()) refuse(Phrase{"problem.json.field"}.quoting("piles"));
  for (const Seat seat : {0, 1}) {
    const auto size_of = [&](const char* pile) { return bounded_at(piles[seat], pile, 0, 999); };
    view.piles[seat] = {size_of("deck"), size_of("hand"), size_of("removed")};
  }
  if (view.viewer != spectator &&
      view.own.face_down.size() != view.field.sides[view.viewer].projects.size())
    refuse(Phrase{"problem.json.field"}.quoting("faceDown"));
  return view;
}

}  // namespace retro::fleets

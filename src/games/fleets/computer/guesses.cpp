#include "games/fleets/computer/guesses.hpp"

#include <algorithm>

namespace retro::fleets {
namespace {

/// What the rival would hold if it had this deck, or nothing if it cannot have.
std::optional<Secrets> secrets_if(const View& view, Seat rival, const Deck& deck,
                                  const std::vector<CardId>& seen, FastRandom& random) {
  const Field& field = view.field;
  const View::Piles& piles = view.piles[rival];
  if (deck.front() != field.world({rival, 0}).card || piles.deck >= std::ssize(deck)) return {};
  Secrets secrets{{deck.end() - piles.deck, deck.end()}, {}, {}, {}};
  if (view.own.spied != no_card && piles.deck > 0 && secrets.deck.front() != view.own.spied)
    return {};
  std::vector<CardId> drawn{deck.begin() + 1, deck.end() - piles.deck};
  const auto take = [&](auto is_it) {
    const auto found = std::ranges::find_if(drawn, is_it);
    if (found == drawn.end()) return no_card;
    const CardId card = *found;
    drawn.erase(found);
    return card;
  };
  for (const CardId card : seen) {
    if (take([&](CardId other) { return other == card; }) == no_card) return {};
  }
  // Those drawn first are the likeliest to have been wrecked or razed.
  const auto hidden = piles.hand + std::ssize(field.sides[rival].projects);
  while (std::ssize(drawn) > hidden &&
         (take([&](CardId card) { return field.card(card).kind == Kind::ship; }) != no_card ||
          take([&](CardId card) { return field.card(card).kind == Kind::upgrade; }) != no_card)) {
  }
  for (auto left = static_cast<int>(drawn.size()); left > 1; --left)
    std::swap(drawn[left - 1], drawn[random.below(left)]);
  for (const Project& project : field.sides[rival].projects) {
    secrets.face_down.push_back(
        take([&](CardId card) { return field.card(card).kind == project.kind; }));
    if (secrets.face_down.back() == no_card) return {};
  }
  if (std::ssize(drawn) < piles.hand) return {};
  secrets.hand.assign(drawn.begin(), drawn.begin() + piles.hand);
  return secrets;
}

/// Decks run to copies, so the more has been seen, the likelier a hidden card is to be one of
/// those.
void lean_towards(const Field& field, const std::vector<CardId>& seen, Secrets& secrets,
                  FastRandom& random) {
  constexpr int weight_of_the_unseen = 4;
  for (std::vector<CardId>* pile : {&secrets.deck, &secrets.hand, &secrets.face_down}) {
    for (CardId& card : *pile) {
      const int at = random.below(static_cast<int>(seen.size()) + weight_of_the_unseen);
      if (at < std::ssize(seen) &&
          (pile != &secrets.face_down || field.card(seen[at]).kind == field.card(card).kind))
        card = seen[at];
    }
  }
}

}  // namespace

std::vector<CardId> cards_in_play(const Field& field, Seat seat) {
  std::vector<CardId> cards;
  for (const Place place : field.places_of(seat)) {
    if (place.index > 0) cards.push_back(field.world(place).card);
    for (const Upgrade& upgrade : field.world(place).upgrades) cards.push_back(upgrade.card);
  }
  for (const Ship& ship : field.ships) {
    if (ship.owner == seat) cards.push_back(ship.card);
  }
  return cards;
}

State likely_world(const View& view, FastRandom& random) {
  State world = imagine(view, random);
  const Seat rival = rival_of(view.viewer);
  const std::vector<CardId> seen = cards_in_play(view.field, rival);
  std::vector<Secrets> fitting;
  for (const DeckList& list : view.field.content->decks) {
    if (auto secrets = secrets_if(view, rival, list.cards, seen, random))
      fitting.push_back(std::move(*secrets));
  }
  // Each card that a list accounts for makes a deck of the player's own less likely.
  Secrets& secrets = world.secrets[rival];
  if (!fitting.empty() && random.below(2 + static_cast<int>(seen.size() * seen.size())) > 0) {
    Secrets guess = random.one_of(fitting);
    guess.removed = std::move(secrets.removed);
    secrets = std::move(guess);
  } else {
    lean_towards(view.field, seen, secrets, random);
  }
  if (view.own.spied != no_card && !secrets.deck.empty()) secrets.deck.front() = view.own.spied;
  return world;
}

}  // namespace retro::fleets

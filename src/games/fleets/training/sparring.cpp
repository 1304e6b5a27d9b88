#include "games/fleets/training/sparring.hpp"

#include <algorithm>

#include "games/fleets/computer/habits.hpp"
#include "games/fleets/computer/prospects.hpp"

namespace retro::fleets {
namespace {

CardId any_of_kind(Kind kind, FastRandom& random, int least_bombardment = 0) {
  const Content& content = built_in_content();
  while (true) {
    const CardId card = random.below(static_cast<int>(content.cards.size()));
    if (content[card].kind == kind && content[card].bombardment >= least_bombardment) return card;
  }
}

/// A few cards in the proportions that decks have, behind a Homeworld.
Deck any_pool(FastRandom& random) {
  Deck pool{any_of_kind(Kind::homeworld, random)};
  for (const Kind kind : {Kind::asset, Kind::asset, Kind::asset, Kind::asset, Kind::ship,
                          Kind::ship, Kind::ship, Kind::upgrade, Kind::upgrade})
    pool.push_back(any_of_kind(kind, random));
  for (int bomber = 0; bomber < 3; ++bomber) pool.push_back(any_of_kind(Kind::ship, random, 1));
  return pool;
}

int below_homeworld(const Deck& deck, FastRandom& random) {
  return 1 + random.below(static_cast<int>(deck.size()) - 1);
}

}  // namespace

State game_with(const Decks& decks, FastRandom& random) {
  State state = set_up({}, random, nullptr);
  for (const Seat seat : {0, 1})
    apply(state, seat, {.verb = Verb::deck, .deck = decks[seat]}, random, nullptr);
  return state;
}

void play_turn(State& state, const Doctrine& doctrine, FastRandom& random) {
  const Seat seat = state.field.mover;
  while (state.field.phase != Phase::over && state.field.mover == seat)
    apply(state, seat, by_doctrine(state.field, state.secrets[seat], doctrine, random), random,
          nullptr);
}

float result_of(const Decks& decks, const std::array<Doctrine, 2>& doctrines, std::uint64_t seed) {
  FastRandom random{seed};
  State state = game_with(decks, random);
  while (state.field.phase != Phase::over) play_turn(state, doctrines[state.field.mover], random);
  return prospects_of(state, 0);
}

Deck varied(Deck deck, const Deck& pool, FastRandom& random) {
  // The top of a deck matters most.
  const auto somewhere = [&] {
    return std::min(below_homeworld(deck, random), below_homeworld(deck, random));
  };
  const int from = somewhere();
  const CardId card = random.below(2) == 0 ? deck[from] : pool[below_homeworld(pool, random)];
  const int to = card == deck[from] ? somewhere() : from;
  deck.erase(deck.begin() + from);
  deck.insert(deck.begin() + to, card);
  return deck;
}

Deck sparring_deck(FastRandom& random) {
  const Content& content = built_in_content();
  const int sort = random.below(8);
  Deck deck =
      (sort == 0 ? random.one_of(content.samples()) : random.one_of(content.offered())).cards;
  if (sort < 5) return deck;
  const Deck pool = any_pool(random);
  if (sort == 7) deck.front() = pool.front();
  for (int change = sort == 7 ? 300 : 8; change > 0; --change) deck = varied(deck, pool, random);
  return deck;
}

}  // namespace retro::fleets

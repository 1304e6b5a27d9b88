#pragma once

// Quick games by doctrine alone, and decks to play them with.

#include <functional>

#include "games/fleets/computer/doctrine.hpp"
#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {

using Decks = std::array<Deck, 2>;

/// A game whose first turn is beginning.
State game_with(const Decks& decks, FastRandom& random);
void play_turn(State& state, const Doctrine& doctrine, FastRandom& random);
/// Seat 0's result: 1, a half or 0.
float result_of(const Decks& decks, const std::array<Doctrine, 2>& doctrines, std::uint64_t seed);

/// One card is moved, or replaced by a copy of one in `pool`.
Deck varied(Deck deck, const Deck& pool, FastRandom& random);
/// A ready-made deck, one with changes such as a player might make, or a wholly new one.
Deck sparring_deck(FastRandom& random);

}  // namespace retro::fleets

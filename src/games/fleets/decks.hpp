#pragma once

// Decks, and the plain lists that people write them in.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/phrase.hpp"
#include "games/fleets/content.hpp"

namespace retro::fleets {

/// The Homeworld, and then the other cards from the top.
using Deck = std::vector<CardId>;

struct DeckList {
  std::string title;
  /// It may be too short or too long, or lack a Homeworld.
  Deck cards;
};

/// Why a deck cannot be played.
std::optional<Phrase> fault_of_deck(const Content& content, const Deck& deck);

/// An unknown name is a Problem that gives the nearest one.
CardId card_named(const Content& content, std::string_view name);

/// Reads the forms that docs/games/fleets.md lists. A fault is a Problem that names its line.
DeckList read_deck_list(const Content& content, std::string_view bytes);
std::string deck_list_text(const Content& content, const DeckList& list);
inline constexpr std::size_t most_deck_list_bytes = 100'000;

/// The decks that ship with the game, each titled with its Homeworld's id.
const std::vector<DeckList>& sample_decks();

}  // namespace retro::fleets

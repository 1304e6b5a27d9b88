#pragma once

// Decks, and the plain lists that people write them in.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json_fwd.hpp"
#include "core/phrase.hpp"
#include "games/fleets/rules/card_names.hpp"

namespace retro::fleets {

/// It comes first.
bool has_homeworld(const Content& content, const Deck& deck);
/// A Homeworld takes the place of the deck's own, and any other card goes to the bottom.
void add_to_deck(const Content& content, Deck& deck, CardId card);
/// Why a deck cannot be played.
std::optional<Phrase> fault_of_deck(const Content& content, const Deck& deck);

/// Reads the forms that docs/games/fleets.md lists. A fault is a Problem that names its line.
DeckList read_deck_list(const Content& content, std::string_view text);
std::string deck_list_text(const Content& content, const DeckList& list);
inline constexpr std::size_t most_deck_list_bytes = 100'000;

/// The sample decks that ship with the game, each titled with its Homeworld's id.
inline std::span<const DeckList> sample_decks() { return built_in_content().samples(); }
/// By its id in any letter case, or null.
const DeckList* ready_made(const Content& content, std::string_view id);
/// Gives the content its ready-made decks, from an object of lists such as decks.json.
void read_ready_made(Content& content, const Json& json, ContentSource source);

}  // namespace retro::fleets

#pragma once

// The names of the game's things, for events, the text view and the table.

#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {

Phrase phase_name(Phase phase);
Phrase class_name(int ship_class);
std::vector<Phrase> class_names(Classes classes);
std::vector<Phrase> card_names(const Content& content, const std::vector<CardId>& cards);
/// A fair deck has a name of its own, and any other goes by its Homeworld's.
Phrase deck_name(const Content& content, const Deck& deck);
/// In assets/games/fleets/art. A pack's own card borrows the picture of one that is like it.
std::string picture_of(const Card& card);
/// Its place on the table.
inline std::string project_spot(Seat seat, int id) {
  return (seat == 0 ? "A.p" : "B.p") + std::to_string(id);
}
/// Such as "Homeworld", or a ship's class.
Phrase kind_name(const Card& card);
/// A card's figures, and then each of its abilities.
std::vector<Phrase> card_lines(const Card& card);
std::vector<Phrase> ability_lines(const Card& card);

Phrase figure_name(const Content& content, const Figure& figure);
Phrase place_name(const Field& field, Place place);
/// An asset, or one of its upgrades.
Phrase part_name(const Field& field, Place place, int upgrade);
Phrase ship_name(const Field& field, const Ship& ship);
/// `card` is `no_card` for whoever may not know it.
Phrase project_name(const Content& content, Seat seat, const Project& project, CardId card);
Phrase target_name(const Field& field, const Move& shot);
/// The rolls that hit.
Phrase hit_name(const Shot& shot);
Phrase chance_name(const Shot& shot);

/// With that asset as its `place`.
Phrase about_place(std::string_view key, const Field& field, Place place);
/// The same, with the `ship` and its `orbital`.
Phrase about_ship(std::string_view key, const Field& field, const Ship& ship);

// advice.cpp
/// What the mover would leave unused, or suffer, by ending the turn now.
std::vector<Phrase> warnings_before_ending(const View& view);
/// Why a card in the viewer's hand, or its project if it has been laid, cannot be finished.
std::optional<Phrase> obstacle_to(const View& view, CardId card, const Project* project);

}  // namespace retro::fleets

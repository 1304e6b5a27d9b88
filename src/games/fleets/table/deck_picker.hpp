#pragma once

#include <optional>

#include "games/fleets/table/panels.hpp"

namespace retro::ui::fleets_table {

/// The ready-made decks, each at the spot `deck.ID`. Returns the move of one that is chosen.
std::optional<Move> draw_decks(Stage& stage, Rect box, const Content& content, int& page);

}  // namespace retro::ui::fleets_table

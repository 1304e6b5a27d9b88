#pragma once

// The names of the game's things, for events, the text view and the table.

#include "games/tetro/rules/tetro.hpp"

namespace retro::tetro {

Phrase shape_name(const Content& content, Shape shape);
Phrase card_name(const Content& content, Card card);
Phrase objective_name(const Objective& objective);
Phrase objective_rule(const Objective& objective);

/// What a demand asks for.
Phrase demand_name(const Demand& demand);
/// Otherwise it is simply met or not, and its words have numbers of another meaning.
bool has_amount(const Demand& demand);
/// The same, with whether a board that has `amount` meets it.
Phrase demand_line(const Demand& demand, int amount);

Phrase effect_name(const Effect& effect);
/// What a drop on this board brings about.
std::vector<Phrase> effect_names(const Sheet& sheet, const Board& board, const Move& move);

}  // namespace retro::tetro

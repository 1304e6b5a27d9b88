#pragma once

// The cards and the pieces left. Both are places to pick a shape from.

#include "games/tetro/table/aim.hpp"
#include "ui/stage.hpp"

namespace retro::ui::tetro_table {

/// This round's card, and the viewer's hand. Their spots are `card.CARD.SHAPE`.
void draw_cards(Stage& stage, Rect box, const View& view, Aim& aim);

/// The pieces that a board has left. Their spots are `stock.SHAPE`. `aim` is null for a rival's.
void draw_stock(Stage& stage, Rect box, const Options& options, const Board& board, Aim* aim);

}  // namespace retro::ui::tetro_table

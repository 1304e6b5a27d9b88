#pragma once

#include "games/fleets/table/draw_context.hpp"

namespace retro::ui::fleets_table {

/// All that is printed on a card. `tracker` marks a transfer cost, unless it is `none`.
/// As it is in the hand. Returns the box of its picture.
Rect draw_small_face(const Stage& stage, Rect box, const Card& card, bool is_hindered);
void draw_face(const Stage& stage, Rect box, const Card& card, int tracker = none);

/// The viewer's hand, a `page` at a time. Its spots are `hand.ID`.
void draw_hand(const DrawContext& context, Rect box, int& page, CardId wanted);

/// Its kind, its cost and all that it does.
std::vector<Phrase> face_in_words(const Card& card);

}  // namespace retro::ui::fleets_table

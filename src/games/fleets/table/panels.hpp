#pragma once

// The read-outs around the map.

#include "games/fleets/table/draw_context.hpp"

namespace retro::ui::fleets_table {

/// A seat's name, clock, cards, population and tracker.
void draw_plate(Stage& stage, const Scene& scene, const View& view, Seat seat, Rect box);
void draw_phases(const Stage& stage, Rect box, const Field& field);
/// The shot being set up: its delta-vee, its dice, its odds and what it leaves.
void draw_dial(const DrawContext& context, Rect box, const Move& move);
/// Paragraphs under a title.
void draw_notice(const Stage& stage, Rect box, const Phrase& title,
                 const std::vector<Phrase>& lines, Colour colour);
/// The viewer's deck in order, its removed cards, and what its spies have seen.
void draw_piles(const Stage& stage, Rect box, const View& view);

}  // namespace retro::ui::fleets_table

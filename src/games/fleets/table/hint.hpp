#pragma once

#include <optional>

#include "games/fleets/table/draw_context.hpp"

namespace retro::ui::fleets_table {

/// The asset at which a move happens, if any.
std::optional<Place> scene_of(const Field& field, const Move& move);
/// Points at what a move uses and at what it is aimed at. Call when the rest has been drawn.
void draw_hint(const DrawContext& context, const Move& move);
/// Points at the control that brings the player a step nearer to making these moves.
void point_at_step(const DrawContext& context, const std::vector<Move>& moves);

}  // namespace retro::ui::fleets_table

#pragma once

#include <optional>

#include "ui/fleets/bridge.hpp"

namespace retro::ui::tactical {

/// The asset at which a move happens, if any.
std::optional<Place> scene_of(const Field& field, const Move& move);
/// Points at what a move uses and at what it is aimed at. Call when the rest has been drawn.
void draw_hint(const Bridge& bridge, const Move& move);
/// Points at the control that brings the player a step nearer to making these moves.
void point_at_step(const Bridge& bridge, const std::vector<Move>& moves);

}  // namespace retro::ui::tactical

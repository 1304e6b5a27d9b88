#pragma once

// How every table points at the coach's move, or at a line of the log.

#include <string_view>

#include "ui/paint.hpp"
#include "ui/stage.hpp"

namespace retro::ui {

/// Its spot is `hint.NAME`.
void draw_hint_frame(Stage& stage, std::string_view name, Rect box, float rounding = 8);
/// Frames the spot of this name, if the frame has one so far.
bool hint_at_spot(Stage& stage, std::string_view name);
/// Makes this spot the one to press next for the coach's move. The page points there in a lesson.
bool point_at_spot(Stage& stage, std::string_view name);
void draw_hint_arrow(Point from, Point to);
/// Frames the places of the line that is pointed at. Their spots are `pointed.NAME`.
void draw_pointed(Stage& stage, const std::vector<Spot>& landmarks);

}  // namespace retro::ui

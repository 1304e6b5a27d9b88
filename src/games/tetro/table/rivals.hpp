#pragma once

#include <optional>

#include "games/tetro/table/drops.hpp"
#include "ui/scene.hpp"

namespace retro::ui::tetro_table {

/// Every board but `shown`, in small, at the top of `room`.
/// Returns the seat whose board was pressed, at `rival.SEAT`.
std::optional<Seat> draw_rivals(Stage& stage, Rect& room, const Scene& scene, const View& view,
                                Seat shown, const Drops& drops);

}  // namespace retro::ui::tetro_table

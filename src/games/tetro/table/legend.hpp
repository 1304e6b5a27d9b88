#pragma once

#include "games/tetro/table/look.hpp"
#include "ui/stage.hpp"

namespace retro::ui::tetro_table {

enum class Mark : std::uint8_t { symbol, half_row, column, gold, meeple, gift, trap };
inline constexpr int mark_count = 7;

/// Where the catalogue has its name.
std::string key_of(Mark mark);
void draw_sample(const Content& content, Mark mark, Rect box);

/// What each mark on the board is worth, at the foot of `room`, if all of it fits there.
void draw_legend(const Stage& stage, Rect room, const Options& options);

}  // namespace retro::ui::tetro_table

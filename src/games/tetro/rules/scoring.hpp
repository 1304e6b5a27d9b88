#pragma once

#include "games/tetro/rules/board.hpp"

namespace retro::tetro {

/// What a board would score if the game ended now.
struct Score {
  int coins = 0;
  int columns = 0;
  int gold = 0;
  int meeples = 0;
  int objective = 0;

  int total() const { return coins + columns + gold + meeples + objective; }
};

/// `objective` is null where there is none, or it is not known. It matters to `points` alone.
int counted(const Sheet& sheet, const Board& board, const Count& count, const Objective* objective);
Score score_of(const Sheet& sheet, const Board& board, const Objective* objective);
bool passes(const CampaignLevel& level, const Sheet& sheet, const Board& board,
            const Objective* objective);

/// The area of a `pieces_in` count.
Squares area_of(const Sheet& sheet, const Count& count);
/// The visible Meeple People with a covered square on each of their four sides.
Squares surrounded_meeples(const Sheet& sheet, const Board& board);
/// Two separate groups of `size` joined pieces, of the same `size` shapes, or nothing.
Squares twin_groups(const Sheet& sheet, const Board& board, int size);

}  // namespace retro::tetro

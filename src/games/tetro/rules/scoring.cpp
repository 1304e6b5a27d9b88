#include "games/tetro/rules/scoring.hpp"

namespace retro::tetro {
namespace {

/// One or more joined pieces, no two of one shape.
struct Group {
  Card shapes;
  Squares squares;
};

/// Pink squares are no polyominoes here.
std::vector<Group> pieces_on(const Sheet& sheet, const Board& board) {
  std::vector<Group> pieces;
  for (Shape shape = 0; shape < card_shapes; ++shape) {
    for (const Squares piece : sheet.groups_in(board.by_shape[shape])) {
      pieces.push_back({card_of(shape), piece});
    }
  }
  return pieces;
}

std::vector<Group> grown(const Sheet& sheet, const std::vector<Group>& groups,
                         const std::vector<Group>& pieces) {
  std::vector<Group> larger;
  for (const Group& group : groups) {
    const Squares edge = sheet.beside(group.squares);
    for (const Group& piece : pieces) {
      if ((group.shapes & piece.shapes) != 0 || !edge.meets(piece.squares)) continue;
      const Squares squares = group.squares | piece.squares;
      if (std::ranges::count(larger, squares, &Group::squares) > 0) continue;
      larger.push_back({static_cast<Card>(group.shapes | piece.shapes), squares});
    }
  }
  return larger;
}

int filled(const std::vector<Squares>& strips, const Board& board) {
  return static_cast<int>(std::ranges::count_if(
      strips, [&](Squares strip) { return (strip - board.covered).empty(); }));
}

int pieces_meeting(const Sheet& sheet, const Board& board, Squares area, bool meets) {
  return static_cast<int>(std::ranges::count_if(pieces_on(sheet, board), [&](const Group& piece) {
    return piece.squares.meets(area) == meets;
  }));
}

int tall_columns(const Sheet& sheet, const Board& board) {
  return static_cast<int>(
      std::ranges::count_if(board.heights, [&](int height) { return height > sheet.line; }));
}

int matched_symbols(const Sheet& sheet, const Board& board) {
  Squares matched;
  for (Shape shape = 0; shape < card_shapes; ++shape) {
    matched |= board.by_shape[shape] & sheet.symbols[shape];
  }
  return matched.size();
}

}  // namespace

Squares area_of(const Sheet& sheet, const Count& count) {
  Squares area;
  for (const char letter : count.columns) area |= sheet.columns[letter - 'a'];
  return area & sheet.below_line;
}

Squares surrounded_meeples(const Sheet& sheet, const Board& board) {
  const Squares covered = board.covered;
  return (sheet.meeples - covered) & sheet.left_of(covered) & sheet.right_of(covered) &
         covered << sheet.width & covered >> sheet.width;
}

Squares twin_groups(const Sheet& sheet, const Board& board, int size) {
  const std::vector<Group> pieces = pieces_on(sheet, board);
  std::vector<Group> groups = pieces;
  for (int joined = 1; joined < size; ++joined) groups = grown(sheet, groups, pieces);
  for (const Group& group : groups) {
    const Squares near = group.squares | sheet.beside(group.squares);
    for (const Group& twin : groups) {
      if (twin.shapes == group.shapes && !twin.squares.meets(near)) {
        return group.squares | twin.squares;
      }
    }
  }
  return {};
}

int counted(const Sheet& sheet, const Board& board, const Count& count,
            const Objective* objective) {
  switch (count.measure) {
    case Measure::points:
      return score_of(sheet, board, objective).total();
    case Measure::coins:
      return board.coins;
    case Measure::symbols:
      return matched_symbols(sheet, board);
    case Measure::half_rows:
      return filled(sheet.half_rows, board);
    case Measure::full_rows:
      return filled(sheet.rows, board);
    case Measure::columns:
      return tall_columns(sheet, board);
    case Measure::gold:
      return (sheet.gold & board.covered).size();
    case Measure::meeples:
      return (sheet.meeples - board.covered).size();
    case Measure::surrounded:
      return surrounded_meeples(sheet, board).size();
    case Measure::gaps:
      return (sheet.below_line - board.covered).size();
    case Measure::covered_above:
      return (board.covered - sheet.below_line).size();
    case Measure::pieces_above:
      return pieces_meeting(sheet, board, sheet.below_line, false);
    case Measure::pieces_in:
      return pieces_meeting(sheet, board, area_of(sheet, count), true);
    case Measure::twin_pairs:
      return twin_groups(sheet, board, 2).empty() ? 0 : 1;
    case Measure::twin_trios:
      break;
  }
  return twin_groups(sheet, board, 3).empty() ? 0 : 1;
}

Score score_of(const Sheet& sheet, const Board& board, const Objective* objective) {
  Score score{board.coins, tall_columns(sheet, board),
              gold_points * (sheet.gold & board.covered).size()};
  for (const Square square : sheet.meeples - board.covered) score.meeples += sheet.worth[square];
  if (objective == nullptr) return score;
  for (const Objective::Term& term : objective->terms) {
    score.objective += counted(sheet, board, term.count, nullptr) / term.per * term.points;
  }
  return score;
}

bool passes(const CampaignLevel& level, const Sheet& sheet, const Board& board,
            const Objective* objective) {
  return std::ranges::all_of(level.demands, [&](const Demand& demand) {
    return demand.is_met_by(counted(sheet, board, demand.count, objective));
  });
}

}  // namespace retro::tetro

#include "games/tetro/table/notes.hpp"

#include "games/tetro/rules/words.hpp"
#include "games/tetro/table/legend.hpp"

namespace retro::ui::tetro_table {

void explain_board(const Stage& stage, const Grid& grid, const Content& content,
                   const Board& board) {
  if (!stage.is_asked()) return;
  const Sheet& sheet = *grid.sheet;
  const auto explain_each = [&](Squares squares, Mark mark) {
    for (const Square square : squares) stage.explain(grid.box_of(square), key_of(mark));
  };
  explain_each(sheet.meeples, Mark::meeple);
  explain_each(sheet.gold, Mark::gold);
  explain_each(sheet.gifts - board.covered, Mark::gift);
  explain_each(sheet.traps - board.covered, Mark::trap);
  for (Shape shape = 0; shape < card_shapes; ++shape) {
    for (const Square square : sheet.symbols[shape] - board.covered) {
      stage.explain(grid.box_of(square),
                    Phrase{"tetro.what.symbol.of"}.with("shape", shape_name(content, shape)),
                    Phrase{"tetro.what.symbol.about"});
    }
  }
  for (Shape shape = 0; shape < shape_count; ++shape) {
    for (const Square square : board.by_shape[shape] - sheet.meeples - sheet.gold)
      stage.explain(grid.box_of(square), shape_name(content, shape), Phrase{"tetro.what.piece"});
  }
  for (const Squares half_row : sheet.half_rows)
    stage.explain(grid.box_of(half_row), key_of(Mark::half_row));
  stage.explain(grid.box_of(sheet.above_line()).inset(0, -3), key_of(Mark::column));
  stage.explain(grid.box, "tetro.what.board");
}

std::vector<Exhibit> exhibits_under(const Options& options) {
  const Content& content = *options.content;
  std::vector<Exhibit> exhibits;
  exhibits.reserve(mark_count + shape_count + content.objectives.size());
  const auto square = [](Point at, float radius) {
    return Rect::around(at, 2 * radius, 2 * radius);
  };
  for (int at = 0; at < mark_count; ++at) {
    const auto mark = static_cast<Mark>(at);
    exhibits.push_back({Phrase{"tetro.reference.marks"},
                        Phrase{key_of(mark)},
                        {Phrase{key_of(mark) + ".about"}},
                        [=, &content](Point middle, float radius) {
                          draw_sample(content, mark, square(middle, radius));
                        }});
  }
  for (Shape shape = 0; shape < shape_count; ++shape) {
    exhibits.push_back({Phrase{"reference.pieces"},
                        shape_name(content, shape),
                        {},
                        [=, &content](Point middle, float radius) {
                          draw_piece_in(shape, content.forms[shape],
                                        square(middle, radius * 1.25F));
                        }});
  }
  for (const Objective& objective : content.objectives) {
    exhibits.push_back({Phrase{"tetro.option.objectives"},
                        objective_name(objective),
                        {objective_rule(objective)},
                        [&, square](Point middle, float radius) {
                          const Grid grid =
                              Grid::within(options.sheet(), square(middle, radius * 1.3F));
                          tint(grid, options.sheet().all, theme::raised);
                          tint(grid, region_of(options.sheet(), objective), neon);
                        }});
  }
  return exhibits;
}

}  // namespace retro::ui::tetro_table

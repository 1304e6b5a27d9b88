#include "games/dragons/table/notes.hpp"

#include "games/dragons/rules/notation.hpp"
#include "games/dragons/table/pieces.hpp"

namespace retro::ui::dragons_table {

using namespace dragons;

namespace {

Phrase about(Kind kind) {
  return Phrase{kind == Kind::spore ? "dragons.what.spore" : "dragons.what.dragon"}.with(
      "count", power_of(kind));
}

}  // namespace

void explain_board(const Stage& stage, const Orbits& orbits, const Board& board) {
  if (!stage.is_asked()) return;
  const auto around = [](Point at, float radius) {
    return Rect::around(at, 2 * radius, 2 * radius);
  };
  for (const Space space : board.occupied()) {
    const Phrase side = player_at(board.owner_at(space));
    stage.explain(around(orbits.stand_of(space, board.occupied()), orbits.piece_radius(space)),
                  Phrase{"table.move"}.with("group", side).with("label", piece_on(board, space)),
                  about(board.kind_at(space)));
  }
  stage.explain(around(orbits.middle, orbits.edge(1)), "dragons.what.centre");
  const Space space = orbits.space_at(stage.asked_at);
  if (space == no_space) {
    stage.explain(around(orbits.middle, orbits.radius), "dragons.what.rim");
    return;
  }
  // A space is no rectangle, so its box is made large enough to hold the point.
  const Point middle = orbits.middle_of(space);
  stage.explain(around(middle, std::max(distance(middle, stage.asked_at), orbits.edge(1)) + 1),
                Phrase{"dragons.what.space"}.with("space", space_text(space)),
                Phrase{"dragons.what.space.about"}
                    .with("circle", circle_of(space))
                    .with("count", circle_size(circle_of(space))));
}

std::vector<Exhibit> exhibits_of_dragons() {
  std::vector<Exhibit> exhibits(kind_count);
  for (int power = 0; power < kind_count; ++power) {
    const auto kind = static_cast<Kind>(power);
    exhibits[power] = {
        Phrase{"reference.pieces"}, name_of(kind), {about(kind)}, [=](Point at, float radius) {
          draw_piece(0, kind, at, radius * 1.15F);
        }};
  }
  return exhibits;
}

}  // namespace retro::ui::dragons_table

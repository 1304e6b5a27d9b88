#include "games/rogues/table/forecast.hpp"

namespace retro::ui::rogues_table {
namespace {

using Kind = Happening::Kind;

void draw_badge(const ShopFloor& floor, Square square, bool is_good) {
  const float radius = std::max(floor.cell() * 0.22F, 6.5F);
  const Point at = floor.middle_of(square) + Point{0.32F, -0.32F} * floor.cell();
  canvas().AddCircleFilled(at, radius + 1, soot);
  canvas().AddCircleFilled(at, radius, is_good ? theme::go : theme::danger);
  draw_sign(is_good ? Sign::tick : Sign::burst, at, radius * (is_good ? 0.6F : 0.85F), soot);
}

}  // namespace

Forecast::Forecast(const State& state) : before_(state), after_{state} {
  after_.begin();
  after_.finish(&trace_);
}

void Forecast::draw_trails(const ShopFloor& floor) const {
  for (PieceId piece = most_pieces - 1; piece >= 0; --piece) {
    floor.draw_trail(before_, trace_, piece, is_retro(piece) ? 3 : 1.5F);
  }
}

void Forecast::draw_ends(const ShopFloor& floor) const {
  const State& after = after_.state;
  for (PieceId piece = most_pieces - 1; piece >= 0; --piece) {
    if (!is_inside(after.pieces[piece].at) || after.pieces[piece] == before_.pieces[piece])
      continue;
    Pose pose = floor.pose_of(after, piece);
    pose.radius *= is_retro(piece) ? 0.95F : 0.72F;
    draw_ghost(after, piece, pose);
  }
  for (const auto& [kind, piece, at, value] : trace_) {
    const bool is_ours = is_retro(piece) || piece >= after.content().minion();
    if (kind == Kind::falls || kind == Kind::rescued) {
      draw_badge(floor, at, kind == Kind::rescued || !is_ours);
    } else if (is_ours && (kind == Kind::stunned || kind == Kind::wrecked || kind == Kind::opened ||
                           kind == Kind::fills)) {
      draw_badge(floor, at, false);
    }
  }
}

void draw_path(const ShopFloor& floor, const State& state, const Trace& trace, PieceId rogue) {
  floor.draw_trail(state, trace, rogue, 3);
  Pose pose = floor.pose_of(state, rogue);
  for (const Happening& happening : trace) {
    if (happening.piece != rogue) continue;
    if (happening.kind == Kind::moves || happening.kind == Kind::slides)
      pose.at = floor.middle_of(happening.at);
    if (happening.kind == Kind::turns) pose.quarters = real(happening.value);
    if (happening.kind >= Kind::shocks && happening.kind <= Kind::signals)
      floor.draw_effect(happening, pose.at, 0.7F);
  }
  draw_ghost(state, rogue, pose);
}

}  // namespace retro::ui::rogues_table

#include "games/rogues/table/forecast.hpp"
#include "games/rogues/rules/notation.hpp"
#include "games/rogues/table/effects.hpp"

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

Forecast::Forecast(const State& state, Seat viewer) : before_(state), after_{state} {
  after_.begin();
  after_.finish(&trace_);
  for (Seat seat = 0; seat < state.seats(); ++seat) {
    if (viewer == seat || viewer == spectator) shown_ |= touched_by(trace_, seat);
  }
}

void Forecast::draw_trails(const ShopFloor& floor) const {
  for (PieceId piece = most_pieces - 1; piece >= 0; --piece) {
    if (shown_[piece]) floor.draw_trail(before_, trace_, piece, is_retro(piece) ? 3 : 2);
  }
}

void Forecast::draw_ends(Stage& stage, const ShopFloor& floor) const {
  const State& after = after_.state;
  for (PieceId piece = most_pieces - 1; piece >= 0; --piece) {
    if (!shown_[piece] || !is_inside(after.pieces[piece].at) ||
        after.pieces[piece] == before_.pieces[piece])
      continue;
    Pose pose = floor.pose_of(after, piece);
    pose.radius *= is_retro(piece) ? 0.95F : 0.72F;
    draw_ghost(after, piece, pose);
    stage.spots.push_back(
        {"forecast." + piece_id(after.content(), piece), floor.box_of(after.pieces[piece].at)});
  }
  for (const auto& [kind, piece, at, value] : trace_) {
    if (!shown_[piece]) continue;
    const bool is_ours = is_retro(piece) || piece >= after.content().minion();
    if (kind == Kind::falls || kind == Kind::rescued) {
      draw_badge(floor, at, kind == Kind::rescued || !is_ours);
    } else if (is_ours && (kind == Kind::stunned || kind == Kind::wrecked || kind == Kind::opened ||
                           kind == Kind::fills)) {
      draw_badge(floor, at, false);
    }
  }
}

void draw_path(const ShopFloor& floor, const State& state, const Trace& trace, PieceId bot) {
  floor.draw_trail(state, trace, bot, 3);
  Pose pose = floor.pose_of(state, bot);
  for (const Happening& happening : trace) {
    if (happening.piece != bot) continue;
    if (happening.kind == Kind::moves || happening.kind == Kind::slides)
      pose.at = floor.middle_of(happening.at);
    if (happening.kind == Kind::turns) pose.quarters = real(happening.value);
    if (happening.kind >= Kind::shocks && happening.kind <= Kind::signals)
      draw_effect(floor, happening, pose.at, 0.7F);
  }
  draw_ghost(state, bot, pose);
}

}  // namespace retro::ui::rogues_table

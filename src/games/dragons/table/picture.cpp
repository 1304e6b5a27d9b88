#include "games/dragons/table/picture.hpp"

#include "games/dragons/rules/moves.hpp"
#include "games/dragons/rules/notation.hpp"
#include "games/dragons/table/cosmos.hpp"
#include "games/dragons/table/pieces.hpp"
#include "ui/hints.hpp"
#include "ui/pictures.hpp"

namespace retro::ui::dragons_table {

using namespace dragons;

namespace {

void draw_route(const Orbits& orbits, const Route& route, Colour colour, float weight) {
  const float thickness = std::max(std::min(orbits.radius, 420.0F) * 0.006F, 1.4F) * weight;
  draw_line(orbits.trace(route), colour, thickness);
  if (!is_rim(route.back())) return;
  const std::vector<Point> fall = fall_from(orbits, route.back());
  for (int dot = 0; dot < 36; ++dot) {
    canvas().AddCircleFilled(along(fall, static_cast<float>(dot) / 36), thickness * 0.7F, colour,
                             8);
  }
}

void draw_last_move(const Orbits& orbits, const Board& board, const Route& route) {
  const Colour colour = colour_of(board.owner_at(destination_of(route)));
  fill_space(orbits, route.front(), faded(colour, 0.16F));
  fill_space(orbits, destination_of(route), faded(colour, 0.26F));
  draw_route(orbits, route, faded(colour, 0.5F), 1);
  canvas().AddCircle(orbits.middle_of(route.front()), orbits.piece_radius(centre) * 0.25F, colour,
                     0, 1.5F);
}

/// Up to eight free spaces of each circle say what they are called, and the rest can be counted
/// from those.
void draw_coordinates(const Orbits& orbits, SpaceSet covered) {
  std::vector<Rect> taken{Rect::around(orbits.middle, 2 * orbits.edge(1), 2 * orbits.edge(1))};
  for (const Space space : covered) {
    const float side = 2 * orbits.piece_radius(space);
    taken.push_back(Rect::around(orbits.stand_of(space, covered), side, side));
  }
  for (int circle = outer_circle; circle >= 2; --circle) {
    const int step = std::max(circle_size(circle) / 8, 1);
    for (int index = 0; index < circle_size(circle); index += step) {
      const std::string name = space_text(space_at(circle, index));
      const Rect box = Rect::around(orbits.middle_of(space_at(circle, index)),
                                    text_width(name, theme::small_text) + 2, theme::small_text);
      if (std::ranges::any_of(taken, [&](Rect other) { return box.overlaps(other); })) continue;
      taken.push_back(box);
      draw_text(name, box.middle(), theme::small_text, faded(theme::ink, circle > 3 ? 0.5F : 0.8F));
    }
  }
}

void draw_attacks(const Orbits& orbits, const View& view) {
  const Movement movement = view.options.movement;
  for (const Seat seat : {0, 1}) {
    const Space spore = view.board.spore_of(seat);
    const SpaceSet attackers = MoveTable::of(movement).spore_attackers(view.board, seat);
    if (attackers.empty()) continue;
    for (const Space from : attackers) {
      draw_route(orbits, route_of(movement, view.board, {from, spore, true}), theme::danger, 1.2F);
    }
    const Point stand = orbits.stand_of(spore, view.board.occupied());
    draw_glow(stand, orbits.piece_radius(spore) * 3, theme::danger);
    canvas().AddCircle(stand, orbits.piece_radius(spore) * 1.35F, theme::danger, 0, 2);
  }
}

Colour colour_for(const View& view, Move move) {
  return exposes_spore(view, move) ? theme::danger : theme::go;
}

/// A dot for a move, a cross for one that leaves the spore in danger, and a ring round a victim.
void draw_target(const Orbits& orbits, const View& view, Move move) {
  const Colour colour = colour_for(view, move);
  const float radius = orbits.piece_radius(move.to);
  const Point middle = orbits.middle_of(move.to);
  if (move.captures) {
    canvas().AddCircle(orbits.stand_of(move.to, view.board.occupied()), radius * 1.25F, colour, 0,
                       2.5F);
  } else if (colour == theme::danger) {
    draw_glyph("icon-cross", middle, radius * 0.42F, colour);
  } else {
    canvas().AddCircleFilled(middle, radius * 0.3F, colour);
  }
}

void draw_choices(const Orbits& orbits, const View& view, const Picker& picker) {
  const auto route = [&](Move move) { return route_of(view.options.movement, view.board, move); };
  if (picker.pointed() != no_space) outline_space(orbits, picker.pointed(), theme::ink, 2);
  if (picker.selected() == no_space) return;
  fill_space(orbits, picker.selected(), faded(theme::ink, 0.3F));
  outline_space(orbits, picker.selected(), theme::ink, 2);
  const std::optional<Move> preview = picker.preview();
  for (const Move move : picker.choices()) {
    fill_space(orbits, move.to, faded(colour_for(view, move), 0.17F));
    draw_route(orbits, route(move), faded(theme::go, preview ? 0.16F : 0.38F), 0.8F);
  }
  if (!preview) return;
  const Colour colour = colour_for(view, *preview);
  fill_space(orbits, preview->to, faded(colour, 0.3F));
  outline_space(orbits, preview->to, colour, 2);
  draw_route(orbits, route(*preview), colour, 1.7F);
}

}  // namespace

void draw_position(const Orbits& orbits, const View& view, const Picker& picker,
                   const std::optional<Flight>& last_move, std::optional<float> flight_time,
                   bool shows_coordinates) {
  const OwnColours art;
  const Board& board = view.board;
  const bool is_flying = last_move && flight_time;
  draw_board(orbits);
  // The marks of a move would cover them.
  if (shows_coordinates && !is_flying && picker.selected() == no_space)
    draw_coordinates(orbits, board.occupied());
  if (last_move && !is_flying) draw_last_move(orbits, board, last_move->route);
  if (!is_flying) draw_attacks(orbits, view);
  draw_choices(orbits, view, picker);

  const auto draw_on = [&](Space space, Point at, float size, float opacity) {
    draw_piece(board.owner_at(space), board.kind_at(space), at, orbits.piece_radius(space) * size,
               opacity);
  };
  for (const Space space : board.occupied()) {
    if (is_flying && space == destination_of(last_move->route)) continue;
    const bool is_lifted = space == picker.selected() && picker.carried();
    draw_on(space, orbits.stand_of(space, board.occupied()), 1, is_lifted ? 0.35F : 1);
  }
  for (const Move move : picker.choices()) draw_target(orbits, view, move);
  if (is_flying) last_move->draw(orbits, board, *flight_time);
  if (const auto at = picker.carried()) {
    draw_on(picker.selected(), *at, 1.25F, 1);
  } else if (const auto move = picker.preview(); move && !move->captures) {
    draw_on(move->from, orbits.middle_of(move->to), 1, 0.7F);
  }
}

void draw_hint(Stage& stage, const Orbits& orbits, const View& view, Move move) {
  const OwnColours art;
  const SpaceSet occupied = view.board.occupied();
  draw_route(orbits, route_of(view.options.movement, view.board, move), theme::hint, 2);
  if (!move.captures) {
    draw_piece(view.board.to_move(), view.board.kind_at(move.from), orbits.middle_of(move.to),
               orbits.piece_radius(move.to), 0.5F);
  }
  for (const Space space : {move.from, move.to}) {
    const Point at =
        occupied.contains(space) ? orbits.stand_of(space, occupied) : orbits.middle_of(space);
    const float width = orbits.piece_radius(space) * 2.5F;
    draw_hint_frame(stage, space_text(space), Rect::around(at, width, width), width / 2);
  }
}

}  // namespace retro::ui::dragons_table

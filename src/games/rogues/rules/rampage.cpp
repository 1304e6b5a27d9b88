// How Rogues move by themselves.

#include <algorithm>

#include "games/rogues/rules/referee.hpp"

namespace retro::rogues {

std::vector<PieceId> marching_order(const State& state, Seat seat, int type) {
  const Floor& floor = state.floor();
  const RogueType& figures = state.content().rogues[type];
  std::vector<PieceId> order;
  order.reserve(figures.figures);
  for (PieceId rogue = figures.first_figure; rogue < figures.first_figure + figures.figures;
       ++rogue) {
    if (is_inside(state.pieces[rogue].at)) order.push_back(rogue);
  }
  if (order.empty()) return order;

  const auto offset = [&](PieceId rogue) { return floor.offset_of(state.pieces[rogue].at); };
  const Offset side = floor.middle_of_side(state.side_of(seat));
  // Of two that are equally near, the one on the seat's left comes first clockwise.
  const Offset left = steps_by_facing[turned(state.side_of(seat), to_the_right)];
  const PieceId nearest = *std::ranges::min_element(order, {}, [&](PieceId rogue) {
    const Offset at = offset(rogue);
    return std::pair{squared_distance(at, side), -(at.x * left.x + at.y * left.y)};
  });
  const int start = floor.bearing_of(state.pieces[nearest].at);
  // One number to sort by: the nearest, then the bearing from it, then the outer one.
  const auto rank = [&](PieceId rogue) {
    const int bearing = floor.bearing_of(state.pieces[rogue].at) - start;
    const int clockwise = bearing < 0 ? bearing + floor.size() : bearing;
    return rogue == nearest ? 0 : 1000 * (clockwise + 1) - squared_distance(offset(rogue), {});
  };
  for (auto next = order.begin(); next != order.end(); ++next) {
    std::iter_swap(next, std::ranges::min_element(next, order.end(), {}, rank));
  }
  return order;
}

void Referee::order_rogues(Seat seat) {
  if (state_.crews[seat].card == none) return;
  std::vector<PieceId> order = marching_order(state_, seat, state_.crews[seat].card);
  std::ranges::reverse(order);
  for (const PieceId rogue : order) plan(Job::rogue, rogue);
}

void Referee::begin_move(PieceId rogue) {
  if (state_.pieces[rogue].at == nowhere) return;
  tell(Kind::acts, rogue);
  if (state_.pieces[rogue].is_stunned) {
    stand_up(rogue);
  } else {
    plan(Job::step, rogue, content_.type_of(rogue).move + state_.now.haste);
  }
}

bool Referee::turns_at(PieceId rogue, Facing way) const {
  const Square next = floor_.next_inside(state_.pieces[rogue].at, way);
  if (next == nowhere || state_.is_pit(next)) return true;
  const PieceId there = state_.piece_at(next);
  return there != none && (content_.type_of(rogue).special != Special::push ||
                           content_.is_crate(there) || state_.has_perk(there, Perk::anchor));
}

void Referee::step(Task task) {
  const PieceId rogue = task.who;
  const Piece& piece = state_.pieces[rogue];
  const RogueType& type = content_.type_of(rogue);
  if (piece.is_stunned || piece.at == nowhere) return;
  int turns = 0;
  while (task.detail > 0 && turns < 4 && turns_at(rogue, turned(piece.facing, turns * type.turn)))
    ++turns;
  if (task.detail == 0 || turns == 4) {
    end_move(rogue);
    return;
  }
  for (; turns > 0; --turns) face(rogue, turned(piece.facing, type.turn));

  const Square from = piece.at;
  --task.detail;
  state_.agenda.push_back(task);
  drive_one_square(rogue, piece.facing);
  if (is_outside(piece.at)) {
    end_move(rogue);
  } else if (piece.at == from) {
    face(rogue, turned(piece.facing, type.turn));
  } else if (type.special == Special::force) {
    force_neighbours(rogue, task.forced);
  } else if (type.special == Special::shock) {
    const Square ahead = floor_.next_inside(piece.at, piece.facing);
    if (state_.piece_at(ahead) == none) return;
    tell(Kind::shocks, rogue, ahead);
    damage(state_.piece_at(ahead));
  }
}

void Referee::end_move(PieceId rogue) {
  const Special special = content_.type_of(rogue).special;
  if (is_outside(state_.pieces[rogue].at)) {
    tell(Kind::turned_away, rogue, state_.pieces[rogue].at);
    take_off(rogue);
  } else if (special == Special::flames) {
    breathe_fire(rogue);
  } else if (special == Special::laser) {
    const auto [end, distance] = line_of_fire(rogue);
    tell(Kind::lasers, rogue, end);
    if (distance > 0 && state_.piece_at(end) != none) damage(state_.piece_at(end));
  }
}

void Referee::breathe_fire(PieceId rogue) {
  const Square at = state_.pieces[rogue].at;
  const Facing way = state_.pieces[rogue].facing;
  const Square ahead = floor_.next_inside(at, way);
  const auto diagonal = [&](int quarters) {
    const Facing side = turned(way, quarters);
    return std::min(floor_.next_inside(ahead, side),
                    floor_.next_inside(floor_.next_inside(at, side), way));
  };
  const std::array squares{diagonal(to_the_left), ahead, diagonal(to_the_right)};
  for (const Square square : squares) {
    if (square != nowhere) tell(Kind::flames, rogue, square);
  }
  for (const Square square : squares) {
    if (state_.piece_at(square) != none) damage(state_.piece_at(square));
  }
}

/// The Rogue's next step is on top of the agenda.
void Referee::force_neighbours(PieceId rogue, std::uint64_t forced) {
  std::array<PieceId, 4> listed{none, none, none, none};
  for (int quarters = 0; quarters < 4; ++quarters) {
    const Piece& piece = state_.pieces[rogue];
    const Square square = floor_.next_inside(piece.at, turned(piece.facing, quarters));
    const PieceId bot = state_.piece_at(square);
    if (bot == none || content_.is_crate(bot) || bot == content_.boss() ||
        ((forced >> bot) & 1) != 0 || state_.pieces[bot].is_stunned ||
        state_.has_perk(bot, Perk::firewall)) {
      continue;
    }
    listed[quarters] = bot;
    if (state_.options.has_old_rulings) state_.agenda.back().forced |= std::uint64_t{1} << bot;
    tell(Kind::signals, rogue, square);
  }
  for (const PieceId bot : listed) {
    if (bot == none || state_.pieces[bot].at == nowhere || state_.pieces[bot].is_stunned) continue;
    if (state_.is_small(bot)) {
      slip(bot, state_.pieces[bot].facing, 1);
    } else {
      drive_one_square(bot, state_.pieces[bot].facing);
    }
  }
}

}  // namespace retro::rogues

// What happens to anything that moves, is moved or is hurt, whoever causes it.

#include "games/rogues/rules/referee.hpp"

namespace retro::rogues {

void Referee::face(PieceId piece, Facing facing) {
  state_.pieces[piece].facing = facing;
  tell(Kind::turns, piece, nowhere, facing);
}

void Referee::stand_up(PieceId piece) {
  state_.pieces[piece].is_stunned = false;
  tell(Kind::stands, piece);
}

bool Referee::has_room(PieceId piece, Facing way) const {
  const Square next = floor_.next(state_.pieces[piece].at, way);
  if (!is_inside(next)) return next != nowhere && piece == content_.minion();
  return state_.piece_at(next) == none &&
         !(state_.is_pit(next) && state_.has_perk(piece, Perk::tether));
}

void Referee::drive_one_square(PieceId piece, Facing way) {
  const Square next = floor_.next(state_.pieces[piece].at, way);
  const PieceId pushed = state_.piece_at(next);
  const bool presses = pushed != none && !state_.has_perk(pushed, Perk::anchor);
  if (!has_room(presses ? pushed : piece, way)) {
    tell(Kind::bumps, piece, nowhere, way);
    if (presses) damage(pushed);
    return;
  }
  if (presses) {
    state_.put(pushed, floor_.next(next, way));
    tell(Kind::slides, pushed, state_.pieces[pushed].at, 1);
  }
  state_.put(piece, next);
  tell(Kind::moves, piece, next);
  land(presses ? pushed : piece);
}

/// A small Bot's move, between the legs of others.
void Referee::slip(PieceId piece, Facing way, int squares) {
  const Square start = state_.pieces[piece].at;
  Square goal = start;
  for (Square at = start; squares > 0 && !state_.is_pit(at); --squares) {
    at = floor_.next_inside(at, way);
    const PieceId there = state_.piece_at(at);
    if (at == nowhere || content_.is_crate(there) ||
        (state_.is_pit(at) && state_.has_perk(piece, Perk::tether))) {
      break;
    }
    if (there == none) goal = at;
  }
  if (goal == start) {
    tell(Kind::bumps, piece, nowhere, way);
    return;
  }
  for (Square at = start; at != goal;) {
    at = floor_.next(at, way);
    tell(Kind::moves, piece, at);
  }
  state_.put(piece, goal);
  land(piece);
}

/// A shove or a beam, which pushes nothing further.
void Referee::throw_along(PieceId piece, Facing way, int squares) {
  if (state_.has_perk(piece, Perk::anchor)) {
    tell(Kind::unharmed, piece, state_.pieces[piece].at);
    return;
  }
  for (; squares > 0 && state_.pieces[piece].at != nowhere; --squares) {
    if (!has_room(piece, way)) {
      tell(Kind::bumps, piece, nowhere, way);
      damage(piece);
      return;
    }
    state_.put(piece, floor_.next(state_.pieces[piece].at, way));
    tell(Kind::slides, piece, state_.pieces[piece].at);
    land(piece);
  }
}

void Referee::land(PieceId piece) {
  const Square at = state_.pieces[piece].at;
  if (is_outside(at)) {
    tell(Kind::rescued, piece, at);
    state_.is_minion_rescued = has_dues_ = true;
    if (state_.run.seat != none && !is_rampaging_) ++upgrades_due_[state_.run.seat];
  } else if (!state_.is_pit(at)) {
    return;
  } else if (content_.is_crate(piece)) {
    tell(Kind::fills, piece, at);
    state_.filled[at] = has_dues_ = true;
    ++calamities_due_;
  } else {
    tell(Kind::falls, piece, at);
    if (!is_retro(piece) && piece != content_.minion()) catch_rogue(piece);
  }
  take_off(piece);
}

void Referee::damage(PieceId piece) {
  Piece& hurt = state_.pieces[piece];
  if (content_.is_crate(piece)) {
    open_crate(piece);
  } else if (piece == content_.boss() || state_.has_perk(piece, Perk::armour)) {
    tell(Kind::unharmed, piece, hurt.at);
  } else if (state_.is_small(piece)) {
    tell(Kind::wrecked, piece, hurt.at);
    take_off(piece);
  } else if (!hurt.is_stunned) {
    hurt.is_stunned = true;
    tell(Kind::stunned, piece, hurt.at);
    interrupt(piece);
  }
}

void Referee::open_crate(PieceId crate) {
  const Square at = state_.pieces[crate].at;
  tell(Kind::opened, crate, at);
  for (Facing way = north; way <= west; ++way) {
    const PieceId neighbour = state_.piece_at(floor_.next_inside(at, way));
    if (neighbour != none && is_retro(neighbour)) ++upgrades_due_[neighbour];
  }
  ++calamities_due_;
  has_dues_ = true;
  take_off(crate);
}

void Referee::catch_rogue(PieceId rogue) {
  const Seat seat = state_.run.seat;
  // A Surplus moves during a run, but what it sinks is nobody's doing.
  if (seat == none || (is_rampaging_ && !state_.options.has_old_rulings)) return;
  Crew& crew = state_.crews[seat];
  ++crew.catches[content_.types[rogue]];
  tell(Kind::caught, rogue, nowhere, seat);
  has_dues_ = true;
  if (rogue == content_.boss()) ++upgrades_due_[seat];
  for (Seat other = 0; other < state_.seats(); ++other) {
    const int type = state_.crews[other].card;
    if (type == none || crew.catches[type] == 0) return;
  }
  if (!crew.has_full_set) ++upgrades_due_[seat];
  crew.has_full_set = true;
}

void Referee::take_off(PieceId piece) {
  if (is_retro(piece)) {
    lost_at_[piece] = state_.pieces[piece].at;
    state_.crews[piece].upgrades.reset();
    state_.crews[piece].program = {};
    ++calamities_due_;
    has_dues_ = true;
  }
  state_.put(piece, nowhere);
  state_.pieces[piece] = {};
  interrupt(piece);
  if (is_retro(piece) || content_.is_crate(piece)) return;
  // A Surplus may bring the same figure back, and it must not inherit these.
  std::erase_if(state_.agenda,
                [&](const Task& task) { return task.is_for_rogue() && task.who == piece; });
  if (state_.rogues_left() == 0) state_.result = State::Result::won;
}

/// A Bot that is stunned or gone stops running a program, or obeying one.
void Referee::interrupt(PieceId piece) {
  Run& run = state_.run;
  if (piece == run.seat) {
    run = {};
  } else if (piece == run.driven) {
    run.driven = run.seat;
    run.squares_left = 0;
  }
}

std::pair<Square, int> Referee::line_of_fire(PieceId piece) const {
  const Facing way = state_.pieces[piece].facing;
  Square at = state_.pieces[piece].at;
  int distance = 0;
  while (floor_.next_inside(at, way) != nowhere) {
    at = floor_.next(at, way);
    ++distance;
    if (state_.piece_at(at) != none) break;
  }
  return {at, distance};
}

}  // namespace retro::rogues

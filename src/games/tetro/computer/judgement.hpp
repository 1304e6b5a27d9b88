#pragma once

#include "games/tetro/rules/tetro.hpp"
#include "search/coach.hpp"

namespace retro::tetro {

struct Judge {
  static Move choose(const View& view, const Effort& effort, FastRandom& random);
  static bool accepts_draw(const View& /*view*/, const Effort& /*effort*/) { return false; }

  // coach.cpp
  static bool needs_sequel(const Move& move) { return move.kind == Move::Kind::play; }
  static Phrase sentence_for(const View& view, const Move& move);
  static Phrase reason_for(const View& view, const Move& move);
  static Comparison<Move> compare(const View& view, const Move& played, const Effort& effort,
                                  FastRandom& random);
};

}  // namespace retro::tetro

#pragma once

#include "games/fleets/computer/doctrine.hpp"
#include "games/fleets/rules/fleets.hpp"
#include "search/coach.hpp"

namespace retro::fleets {

struct Judge {
  static Move choose(const View& view, const Effort& effort, FastRandom& random);
  static bool accepts_draw(const View& view, const Effort& effort);

  // coach.cpp
  static Phrase sentence_for(const View& view, const Move& move);
  static Phrase reason_for(const View& view, const Move& move);
  static Comparison<Move> compare(const View& view, const Move& played, const Effort& effort,
                                  FastRandom& random);
};

/// For the levels below `expert`, whose own is fitted.
Doctrine doctrine_of(Level level);

}  // namespace retro::fleets

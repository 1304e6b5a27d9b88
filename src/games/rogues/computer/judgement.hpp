#pragma once

#include "games/rogues/rules/rogues.hpp"
#include "search/coach.hpp"

namespace retro::rogues {

struct Judge {
  static Move choose(const View& view, const Effort& effort, FastRandom& random);
  static bool accepts_draw(const View& /*view*/, const Effort& /*effort*/) { return false; }

  // coach.cpp
  static Phrase sentence_for(const View& view, const Move& move);
  static Phrase reason_for(const View& view, const Move& move);
  static Comparison<Move> compare(const View& view, const Move& played, const Effort& effort,
                                  FastRandom& random);
};

/// Of an answer to any question but that of the programs. It compares only with the other answers.
int worth_of(const State& state, Seat seat, const Move& move);

}  // namespace retro::rogues

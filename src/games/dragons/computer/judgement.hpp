#pragma once

#include "games/dragons/computer/search.hpp"
#include "search/coach.hpp"

namespace retro::dragons {

struct Judge {
  static Move choose(const View& view, const Effort& effort, FastRandom& random);
  static bool accepts_draw(const View& view, const Effort& effort);

  // coach.cpp
  static Phrase sentence_for(const View& view, Move move);
  static Phrase reason_for(const View& view, Move move);
  static Comparison<Move> compare(const View& view, Move played, const Effort& effort,
                                  FastRandom& random);
};

/// `expert` is sure of any capture of a spore that can be forced in this many of one seat's moves.
inline constexpr int proven_moves = 3;

/// What `choose` does, with the score and the depth. The game must not be over.
Search::Result think(const State& state, const Effort& effort, FastRandom& random);

/// Searches to a fixed depth, and returns the positions that it took. For benchmarks.
std::uint64_t count_search(const State& state, int depth);

}  // namespace retro::dragons

#pragma once

#include <concepts>
#include <optional>

#include "core/chance.hpp"
#include "core/phrase.hpp"
#include "search/effort.hpp"

namespace retro {

/// A move that was played, beside the best that the coach can find from the same view.
template <class Move>
struct Comparison {
  Move best;
  /// What the played move gave away, in the game's own measure. It is never below 0.
  float loss = 0;
  /// How the viewer stands after it: a chance of winning in per cent, or else points.
  std::optional<float> standing;
};

/// What a game adds to give hints and reviews. The viewer is an actor, and the moves are legal. It
/// may also have `needs_sequel(move)`, for a move that uses no chance and is only half of a
/// decision.
template <class J, class G>
concept Coaching = requires(const typename G::View& view, const typename G::Move& move,
                            const Effort& effort, FastRandom& random) {
  // The move as a whole sentence, which bids the player make it.
  { J::sentence_for(view, move) } -> std::same_as<Phrase>;
  // Something that the move does, found by the rules and not by judgement, so that it is true.
  { J::reason_for(view, move) } -> std::same_as<Phrase>;
  { J::compare(view, move, effort, random) } -> std::same_as<Comparison<typename G::Move>>;
};

}  // namespace retro

#pragma once

#include <string>

#include "core/json.hpp"
#include "core/text.hpp"
#include "search/effort.hpp"

namespace retro {

/// A game's computer player. It is given one seat's view and nothing else, so it cannot cheat.
struct Computer {
  /// The text of a move. The seat must be an actor.
  using Choose = std::string (*)(const Setup& setup, const Json& view, Seat seat,
                                 const Effort& effort);

  Choose choose;
  bool (*accepts_draw)(const Setup& setup, const Json& view, Seat seat, const Effort& effort);
};

/// What a game adds to play above level `random`.
template <class J, class G>
concept Judgement =
    requires(const typename G::View& view, const Effort& effort, FastRandom& random) {
      { J::choose(view, effort, random) } -> std::same_as<typename G::Move>;
      { J::accepts_draw(view, effort) } -> std::same_as<bool>;
    };

/// The same view and seed always give the same luck.
inline FastRandom luck_for(const Json& view, const Effort& effort) {
  return FastRandom{FastRandom{effort.seed}.next() ^ hash_of(json_text(view))};
}

template <Game G, class J>
std::string choose_by(const Setup& setup, const Json& json, Seat seat, const Effort& effort) {
  const auto view = parse_view(G::options(setup), json);
  FastRandom random = luck_for(json, effort);
  const auto state = imagine(view, random);
  const auto moves = legal_moves(state, seat);
  if (moves.empty()) refuse(Phrase{"problem.turn"}.with("seat", seat));
  const bool is_forced = moves.size() == 1 && !HasDrafts<typename G::State>;
  const bool is_blind = effort.level == Level::random || is_forced;
  return move_text(state,
                   is_blind ? blind_move(state, seat, random) : J::choose(view, effort, random));
}

template <Game G, Judgement<G> J>
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is constexpr.
inline constexpr Computer computer_of{
    .choose = choose_by<G, J>,
    .accepts_draw =
        [](const Setup& setup, const Json& json, Seat /*seat*/, const Effort& effort) {
          return J::accepts_draw(parse_view(G::options(setup), json), effort);
        },
};

}  // namespace retro

#pragma once

// A game's coach, with the text-only face that the page and the command line use.

#include "search/coach.hpp"
#include "search/computer.hpp"

namespace retro {

/// It is given one seat's view and nothing else. That seat must be an actor.
struct Coach {
  /// `moves`, their `words`, and the `reason` for them.
  Json (*hint)(const Setup& setup, const Json& view, Seat seat, const Effort& effort);
  /// The `words`, `loss` and `standing` of a move that was played, and if it lost anything, a
  /// `better` one in the form of a hint.
  Json (*review)(const Setup& setup, const Json& view, Seat seat, const std::string& played,
                 const Effort& effort);
};

/// A move that means nothing without the next one, as a card without its piece, comes with it.
template <Game G, class J>
Json advice_for(const typename G::View& view, const typename G::Move& move, const Effort& effort,
                FastRandom& random) {
  auto state = imagine(view, random);
  std::vector<std::string> moves{move_text(state, move)};
  std::vector<Phrase> labels{J::sentence_for(view, move)};
  const auto with_reason = [&](const Phrase& reason) {
    return Json{{"moves", moves}, {"words", sentences(labels)}, {"reason", reason}};
  };
  if constexpr (requires { J::needs_sequel(move); }) {
    if (J::needs_sequel(move)) {
      apply(state, view.viewer, move, random, nullptr);
      const auto next_view = view_of(state, view.viewer);
      const auto sequel = J::choose(next_view, effort, random);
      moves.push_back(move_text(state, sequel));
      labels.push_back(J::sentence_for(next_view, sequel));
      return with_reason(J::reason_for(next_view, sequel));
    }
  }
  return with_reason(J::reason_for(view, move));
}

template <Game G, Coaching<G> J>
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is constexpr.
inline constexpr Coach coach_of{
    .hint =
        [](const Setup& setup, const Json& json, Seat seat, const Effort& effort) {
          const auto view = parse_view(G::options(setup), json);
          FastRandom random = luck_for(json, effort);
          const auto move =
              parse_move(imagine(view, random), choose_by<G, J>(setup, json, seat, effort));
          return advice_for<G, J>(view, move, effort, random);
        },
    .review =
        [](const Setup& setup, const Json& json, Seat seat, const std::string& text,
           const Effort& effort) {
          const auto view = parse_view(G::options(setup), json);
          FastRandom random = luck_for(json, effort);
          const auto state = imagine(view, random);
          const auto played = parse_move(state, text);
          if (const auto reason = refusal(state, seat, played)) refuse(*reason);
          const auto [best, loss, standing] = J::compare(view, played, effort, random);
          const bool is_worse = loss > 0 && best != played;
          return Json{{"words", J::sentence_for(view, played)},
                      {"loss", is_worse ? loss : 0},
                      {"standing", standing ? Json(*standing) : Json{}},
                      {"better", is_worse ? advice_for<G, J>(view, best, effort, random) : Json{}}};
        },
};

}  // namespace retro

#pragma once

// Judges the moves of a puzzle by exhaustive search, so that every equally good one is accepted.

#include "core/json.hpp"

namespace retro {

/// A puzzle has one solver and no secrets. Worth is in the game's own measure, and more is better.
template <class S, class G>
concept Solving = requires(S search, const typename G::State& state, const typename G::Move& move) {
  // What has been achieved for certain.
  { S::reached(state) } -> std::same_as<double>;
  // The most that a legal move can lead to.
  { search.worth(state, move) } -> std::same_as<double>;
  // Nothing once no more can be gained, or where the moves are too many to try.
  { search.best(state) } -> std::same_as<std::optional<typename G::Move>>;
  // Results of chance for the move, with which the puzzle can still be finished.
  { search.luck_for(state, move) } -> std::same_as<std::vector<std::string>>;
};

/// Tells what is `reached`, and the `worth` and `luck` of a `move`: the given one, or else the
/// best.
struct Solver {
  Json (*judge)(const Setup& setup, std::string_view position, std::string_view move);
};

template <Game G, Solving<G> S>
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is constexpr.
inline constexpr Solver solver_of{[](const Setup& setup, std::string_view position,
                                     std::string_view text) {
  const auto options = G::options(setup);
  const auto state = parse_position(options, position);
  S search;
  const auto move = text.empty() ? search.best(state) : parse_move(state, text);
  const double reached = S::reached(state);
  if (!move)
    return Json{{"reached", reached}, {"worth", reached}, {"move", ""}, {"luck", Json::array()}};
  if (actors(state).empty()) refuse(Phrase{"problem.over"});
  if (const auto reason = refusal(state, actors(state).seats().front(), *move)) refuse(*reason);
  return Json{{"reached", reached},
              {"worth", search.worth(state, *move)},
              {"move", move_text(state, *move)},
              {"luck", search.luck_for(state, *move)}};
}};

}  // namespace retro

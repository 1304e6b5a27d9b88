#pragma once

#include "core/json.hpp"
#include "core/pack.hpp"
#include "match/rules.hpp"

namespace retro {

namespace adapter {

// Position's members would hide the game's free functions of the same names.
template <class State>
SeatSet actors_in(const State& state) {
  return actors(state);
}
template <class State>
std::optional<Outcome> outcome_of(const State& state) {
  return outcome(state);
}
template <class State>
std::optional<Seat> next_to_lead_in(const State& state) {
  if constexpr (requires { next_to_lead(state); }) return next_to_lead(state);
  return std::nullopt;
}
template <class State>
std::optional<SeatSet> winners_in(const State& state, [[maybe_unused]] Seat leaver) {
  if constexpr (requires { winners_without(state, leaver); }) return winners_without(state, leaver);
  return std::nullopt;
}
template <class State>
std::optional<std::string> blank_draft_in(const State& state) {
  if constexpr (HasDrafts<State>) {
    if (const auto move = blank_draft(state)) return move_text(state, *move);
  }
  return std::nullopt;
}
template <class View>
Description description_of(const View& view) {
  return describe(view);
}

template <Game G>
class GamePosition final : public Position {
 public:
  using State = typename G::State;

  explicit GamePosition(State state) : state_(std::move(state)) {}
  static PositionPtr of(State state) { return std::make_shared<GamePosition>(std::move(state)); }

  SeatSet actors() const override { return actors_in(state_); }
  std::optional<Outcome> outcome() const override { return outcome_of(state_); }
  std::optional<Seat> next_to_lead() const override { return next_to_lead_in(state_); }
  std::optional<SeatSet> winners_without(Seat seat) const override {
    return winners_in(state_, seat);
  }

  std::vector<ListedMove> moves(Seat seat) const override {
    const typename G::View view = view_of(state_, seat);
    std::vector<ListedMove> listed;
    for (const auto& move : legal_moves(state_, seat)) {
      listed.push_back({move_text(state_, move), label(view, move)});
    }
    return listed;
  }

  Played play(Seat seat, std::string_view text, Chance& chance, Events& events) const override {
    const typename G::Move move = accepted(seat, text);
    State next = state_;
    apply(next, seat, move, chance, &events);
    return {of(std::move(next)), move_text(state_, move)};
  }

  std::optional<std::string> blank_draft() const override { return blank_draft_in(state_); }

  Played pencil([[maybe_unused]] Seat seat,
                [[maybe_unused]] std::string_view draft) const override {
    if constexpr (HasDrafts<State>) {
      const typename G::Move move = accepted(seat, draft);
      State next = state_;
      pencil_in(next, seat, move);
      return {of(std::move(next)), move_text(state_, move)};
    }
    return {};
  }

  std::vector<ListedMove> edits([[maybe_unused]] Seat seat) const override {
    std::vector<ListedMove> listed;
    if constexpr (HasDrafts<State>) {
      for (const auto& edit : edits_of(state_, seat)) {
        listed.push_back({move_text(state_, edit.result), edit.label});
      }
    }
    return listed;
  }

  Json view(Seat viewer) const override { return view_json(view_of(state_, viewer)); }
  Description describe(Seat viewer) const override {
    return description_of(view_of(state_, viewer));
  }
  std::string text() const override { return position_text(state_); }

 private:
  typename G::Move accepted(Seat seat, std::string_view text) const {
    typename G::Move move = parse_move(state_, text);
    if (const auto reason = refusal(state_, seat, move)) refuse(*reason);
    return move;
  }

  State state_;
};

}  // namespace adapter

template <Game G>
inline constexpr Rules rules_of{
    .info = G::info,
    .check = [](const Setup& setup) { G::options(setup); },
    .check_pack = [](const Pack& pack) -> std::vector<std::string> {
      if constexpr (requires { G::check_pack(pack); }) return G::check_pack(pack);
      if (!pack.content.empty()) refuse(Phrase{"problem.pack.fixed"});
      return {};
    },
    .set_up =
        [](const Setup& setup, Chance& chance, Events& events) {
          return adapter::GamePosition<G>::of(set_up(G::options(setup), chance, &events));
        },
    .parse_position =
        [](const Setup& setup, std::string_view text) {
          return adapter::GamePosition<G>::of(parse_position(G::options(setup), text));
        },
    .imagine =
        [](const Setup& setup, const Json& view) {
          FastRandom random{0};
          return adapter::GamePosition<G>::of(imagine(parse_view(G::options(setup), view), random));
        },
};

}  // namespace retro

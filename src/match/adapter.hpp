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
std::optional<Outcome> outcome_after_leaving(const State& state, [[maybe_unused]] Seat leaver) {
  if constexpr (requires { outcome_without(state, leaver); }) return outcome_without(state, leaver);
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

  using Events = EventLog<typename G::Event>;
  using OptionsPtr = std::shared_ptr<const typename G::Options>;

  GamePosition(OptionsPtr options, State state, Events events = {})
      : options_(std::move(options)), state_(std::move(state)), events_(std::move(events)) {}

  /// `make` is given the options, and somewhere to put events, and returns the state.
  template <class Make>
  static PositionPtr first(const Setup& setup, Make make) {
    const auto options = std::make_shared<const typename G::Options>(G::options(setup));
    Events events;
    State state = make(*options, events);
    return std::make_shared<GamePosition>(options, std::move(state), std::move(events));
  }

  SeatSet actors() const override { return actors_in(state_); }
  std::optional<Outcome> outcome() const override { return outcome_of(state_); }
  std::optional<Seat> next_to_lead() const override { return next_to_lead_in(state_); }
  std::optional<Outcome> outcome_without(Seat seat) const override {
    return outcome_after_leaving(state_, seat);
  }

  std::vector<ListedMove> moves(Seat seat) const override {
    const typename G::View view = view_of(state_, seat);
    std::vector<ListedMove> listed;
    for (const auto& move : legal_moves(state_, seat)) {
      listed.push_back({move_text(state_, move), label(view, move)});
    }
    return listed;
  }

  Played play(Seat seat, std::string_view text, Chance& chance) const override {
    const typename G::Move move = accepted(seat, text);
    State next = state_;
    Events events;
    apply(next, seat, move, chance, &events);
    return {std::make_shared<GamePosition>(options_, std::move(next), std::move(events)),
            move_text(state_, move)};
  }

  std::optional<std::string> blank_draft() const override { return blank_draft_in(state_); }

  Played pencil([[maybe_unused]] Seat seat,
                [[maybe_unused]] std::string_view draft) const override {
    if constexpr (HasDrafts<State>) {
      const typename G::Move move = accepted(seat, draft);
      State next = state_;
      pencil_in(next, seat, move);
      return {std::make_shared<GamePosition>(options_, std::move(next)), move_text(state_, move)};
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

  Json events(Seat viewer) const override {
    Json list = Json::array();
    for (const auto& event : told_to(viewer, events_)) list.push_back(event_json(*options_, event));
    return list;
  }

  EventLog<Phrase> words() const override {
    EventLog<Phrase> log;
    for (const auto& [event, audience] : events_) {
      if (auto phrase = words_for(*options_, event)) log.push_back({std::move(*phrase), audience});
    }
    return log;
  }

  std::vector<Mention> mentions([[maybe_unused]] Seat viewer) const override {
    std::vector<Mention> list;
    if constexpr (requires(const typename G::View& view, const typename G::Event& event) {
                    mention_of(view, event);
                  }) {
      const typename G::View view = view_of(state_, spectator);
      for (const auto& event : told_to(viewer, events_)) {
        if (words_for(*options_, event)) list.push_back(mention_of(view, event));
      }
    }
    return list;
  }

  Sound sound([[maybe_unused]] Seat viewer) const override {
    Sound loudest = Sound::none;
    if constexpr (requires(const typename G::Event& event) { sound_of(event); }) {
      for (const auto& event : told_to(viewer, events_))
        loudest = std::max(loudest, sound_of(event));
    }
    return loudest;
  }

  std::string text() const override { return position_text(state_); }

 private:
  typename G::Move accepted(Seat seat, std::string_view text) const {
    typename G::Move move = parse_move(state_, text);
    if (const auto reason = refusal(state_, seat, move)) refuse(*reason);
    return move;
  }

  OptionsPtr options_;
  State state_;
  Events events_;
};

}  // namespace adapter

template <Game G>
inline constexpr Rules rules_of{
    .info = G::info,
    .check = [](const Setup& setup) { G::options(setup); },
    .check_pack = [](ContentSource source) -> std::vector<std::string> {
      if constexpr (requires { G::check_pack(source); }) return G::check_pack(source);
      if (!source.pack->content.empty()) refuse(Phrase{"problem.pack.fixed"});
      return {};
    },
    .optional_words = []([[maybe_unused]] ContentSource source) -> std::vector<std::string> {
      if constexpr (requires { G::optional_words(source); }) return G::optional_words(source);
      return {};
    },
    .stock = [](ContentSource source) -> Json {
      if constexpr (requires { G::stock(source); }) return G::stock(source);
      return source.version->hash.empty() ? Json::object() : own_content(source);
    },
    .pack_levels = []([[maybe_unused]] ContentSource source) -> PackLevels {
      if constexpr (requires { G::pack_levels(source); }) return G::pack_levels(source);
      return {};
    },
    .check_events =
        [](const Setup& setup, const Json& events) {
          for (const Json& event : events) parse_event(G::options(setup), event);
        },
    .campaign = []() -> Campaign {
      if constexpr (requires { G::campaign(); }) return G::campaign();
      return {};
    },
    .set_up =
        [](const Setup& setup, Chance& chance) {
          return adapter::GamePosition<G>::first(setup, [&](const auto& options, auto& events) {
            return set_up(options, chance, &events);
          });
        },
    .parse_position =
        [](const Setup& setup, std::string_view text) {
          return adapter::GamePosition<G>::first(
              setup, [&](const auto& options, auto&) { return parse_position(options, text); });
        },
    .name_luck =
        []([[maybe_unused]] const Setup& setup, const std::string& word,
           [[maybe_unused]] const std::vector<std::string>& possible) {
          if constexpr (requires { G::name_luck(G::options(setup), word, possible); }) {
            return G::name_luck(G::options(setup), word, possible);
          } else {
            return verbatim(word);
          }
        },
    .imagine =
        [](const Setup& setup, const Json& view, std::uint64_t seed) {
          FastRandom random{seed};
          return adapter::GamePosition<G>::first(setup, [&](const auto& options, auto&) {
            return imagine(parse_view(options, view), random);
          });
        },
};

}  // namespace retro

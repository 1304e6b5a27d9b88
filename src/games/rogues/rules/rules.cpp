// The game as a match sees it: its start, who acts, and how it ends.

#include "assets/rogues.hpp"
#include "games/rogues/rules/referee.hpp"

namespace retro::rogues {

const GameInfo& Rogues::info() {
  static const GameInfo info = read_game_info(assets::rogues_files());
  return info;
}

Options Rogues::options(const Setup& setup) {
  const Content& content = content_under(setup.content());
  return {.content = &content,
          .scenario = &content.scenarios[index_of(content.scenarios, setup.option("scenario"))],
          .seats = setup.seats(),
          .difficulty = choice_among(setup.option("difficulty"), difficulty_ids),
          .has_crates = setup.option("crates") == "on",
          .has_boss = setup.option("bossbot") == "on",
          .has_minion = setup.option("minionbot") == "on",
          .first = setup.first_seat(),
          .has_old_rulings = setup.rules() == 1};
}

std::vector<std::string> Rogues::check_pack(ContentSource source) {
  const Content& content = content_under(source);
  std::vector<std::string> keys;
  const auto need = [&](const auto& items, const std::string& name, const std::string& about,
                        const char* ending) {
    for (const auto& item : items)
      keys.insert(keys.end(), {name + item.id, about + item.id + ending});
  };
  const auto need_cards = [&](const auto& cards) {
    need(cards, "rogues.name.", "rogues.card.", "");
  };
  need_cards(content.retros);
  need_cards(content.rogues);
  need_cards(content.calamities);
  need_cards(content.upgrades);
  need(content.scenarios, "rogues.option.scenario.", "rogues.option.scenario.", ".about");
  return keys;
}

State set_up(const Options& options, Chance& /*chance*/, Events* /*events*/) {
  State state{.options = options, .first = options.first};
  PieceId crate = state.content().first_crate;
  for (const Square square : state.floor().crates()) {
    if (options.has_crates) state.put(crate++, square);
  }
  for (Seat seat = options.seats - 1; seat >= 0; --seat)
    state.agenda.push_back({Job::door, seat, nowhere});
  state.agenda.push_back({Job::draw_rogues});
  for (Seat seat = options.seats - 1; seat >= 0; --seat) state.agenda.push_back({Job::retro, seat});
  return state;
}

SeatSet actors(const State& state) {
  if (state.agenda.empty()) return {};
  if (!state.is_asking(Job::program)) return SeatSet::of(state.agenda.back().who);
  SeatSet writing;
  for (Seat seat = 0; seat < state.seats(); ++seat) {
    if (!state.crews[seat].is_ready) writing = writing.with(seat);
  }
  return writing;
}

std::optional<Outcome> outcome(const State& state) {
  if (!state.is_over()) return std::nullopt;
  const bool is_won = state.result == State::Result::won;
  Outcome result{is_won ? SeatSet::all(state.seats()) : SeatSet{},
                 false,
                 Phrase{is_won ? "rogues.end.won" : "rogues.end.lost"}
                     .with("round", state.round)
                     .with("count", state.rogues_left()),
                 {}};
  for (Seat seat = 0; seat < state.seats(); ++seat) {
    result.scores.push_back(state.catches_of(seat));
    result.notes.push_back(
        about_player("rogues.end.catches", seat).with("count", state.catches_of(seat)));
  }
  if (state.is_minion_rescued) result.notes.emplace_back("rogues.end.rescued");
  return result;
}

void apply(State& state, Seat seat, const Move& move, Chance& chance, Events* events) {
  Trace trace;
  Referee referee{state, &chance, events != nullptr ? &trace : nullptr};
  referee.answer(seat, move);
  referee.advance();
  for (const Happening& happening : trace) events->push_back({happening});
}

}  // namespace retro::rogues

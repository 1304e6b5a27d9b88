// The game as a match sees it: its start, who acts, and how it ends.

#include <algorithm>
#include "assets/rogues.hpp"
#include "core/pack.hpp"
#include "core/text.hpp"
#include "games/rogues/rules/referee.hpp"

namespace retro::rogues {
namespace {

/// A pack changes no daily, and no mission unless it has missions too.
bool has_pack_mission(const Setup& setup) {
  return setup.option("daily").empty() && pack_changes(setup.content(), "missions");
}

/// Null unless the option `level` or `daily` names one.
const Mission* mission_in(const Setup& setup) {
  const std::string level = setup.option("level");
  const std::string date = setup.option("daily");
  if (!date.empty()) return &daily_mission(date);
  if (level.empty()) return nullptr;
  const auto& missions =
      has_pack_mission(setup) ? missions_under(setup.content()) : campaign_missions();
  const auto last = std::ssize(missions);
  const auto number = whole_number(level, last).value_or(0);
  if (number == 0) refuse(Phrase{"rogues.problem.level"}.quoting(level).with("last", last));
  if (setup.seats() != 1) refuse(Phrase{"rogues.problem.level-seats"}.with("seats", setup.seats()));
  for (const OptionInfo& option : setup.game().options) {
    const bool is_free = option.is_optional || option.key == "timer";
    if (!is_free && setup.option(option.key) != setup.choices_of(option).front())
      refuse(Phrase{"rogues.problem.level-option"}.with("option", option.key));
  }
  return &missions[number - 1];
}

void begin_mission(State& state, const Mission& mission, Chance& chance, Events* events) {
  const Floor& floor = state.floor();
  for (const Floor::Start& start : floor.starts()) {
    const int type = mission.cast[start.rank - 1];
    const PieceId rogue = state.content().rogues[type].first_figure + state.figures_in_play(type);
    state.put(rogue, start.square);
    state.pieces[rogue].facing = start.facing;
  }
  state.crews[0] = {.retro = mission.retro, .card = mission.cast[0]};
  state.put(0, first_outside);
  state.pieces[0].facing = floor.door_at(first_outside).inward;
  Trace trace;
  Referee{state, &chance, events != nullptr ? &trace : nullptr}.advance();
  for (const Happening& happening : trace) events->push_back({happening});
}

int stars_for(const State& state, const Mission& mission) {
  if (state.result != State::Result::won) return 0;
  return 1 + static_cast<int>(std::ranges::count_if(
                 mission.star_rounds, [&](int rounds) { return state.round <= rounds; }));
}

/// A Surplus adds to those left, so that waiting for more Rogues earns nothing.
std::vector<ScoreLine> daily_scorepad(const State& state) {
  constexpr int rounds_allowed = 12;
  const bool is_won = state.result == State::Result::won;
  const auto at_first = static_cast<int>(state.floor().starts().size());
  const int sunk = 10 * std::max(at_first - state.rogues_left(), 0);
  const int speed = is_won ? 5 * std::max(rounds_allowed - state.round, 1) : 0;
  using enum ScoreLine::Kind;
  return {{points, Phrase{"rogues.score.sunk"}, {sunk}},
          {points, Phrase{"rogues.score.speed"}, {speed}},
          {total, Phrase{"rogues.score.total"}, {sunk + speed}}};
}

}  // namespace

const GameInfo& Rogues::info() {
  static const GameInfo info = read_game_info(assets::rogues_files());
  return info;
}

Options Rogues::options(const Setup& setup) {
  if (const Mission* mission = mission_in(setup)) {
    return {
        .content = has_pack_mission(setup) ? &content_under(setup.content()) : &built_in_content(),
        .scenario = &mission->scenario,
        .mission = mission};
  }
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
  if (!pack_changes(source, "missions")) return keys;
  for (const Mission& mission : missions_under(source))
    need(std::array{mission.scenario}, "rogues.option.scenario.", "rogues.option.scenario.",
         ".about");
  return keys;
}

State set_up(const Options& options, Chance& chance, Events* events) {
  State state{.options = options, .first = options.first};
  PieceId crate = state.content().first_crate;
  for (const Square square : state.floor().crates()) {
    if (options.has_crates) state.put(crate++, square);
  }
  if (options.mission != nullptr) {
    begin_mission(state, *options.mission, chance, events);
    return state;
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
  const Mission* mission = state.options.mission;
  if (mission != nullptr && mission->is_daily()) {
    result.scorepad = daily_scorepad(state);
    result.scores = result.scorepad.back().values;
    result.notes = {result.reason};
    result.reason = Phrase{"rogues.end.points"}.with("count", result.scores[0]);
  } else if (mission != nullptr) {
    result.scores = {stars_for(state, *mission)};
  }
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

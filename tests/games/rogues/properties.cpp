// What holds after every task of seeded random games, on every scenario.

#include <set>

#include "core/json.hpp"
#include "games/rogues/rules/referee.hpp"
#include "games/rogues/support.hpp"

namespace retro::rogues {
namespace {

using Kind = Happening::Kind;

/// Follows the figures from what was reported, apart from the state.
class Ledger {
 public:
  explicit Ledger(const State& state) {
    for (PieceId piece = 0; piece < most_pieces; ++piece)
      is_in_play_[piece] = state.pieces[piece].at != nowhere;
  }

  bool agrees(const State& state, const Trace& trace) {
    for (const auto& [kind, piece, at, value] : trace) {
      const bool leaves = kind >= Kind::falls && kind <= Kind::turned_away;
      if (kind == Kind::caught) ++catches_;
      if (kind == Kind::falls) ++falls_;
      if (kind != Kind::appears && !leaves) continue;
      if (is_in_play_[piece] != leaves) return false;
      is_in_play_[piece] = !leaves;
    }
    int catches = 0;
    for (Seat seat = 0; seat < state.seats(); ++seat) catches += state.catches_of(seat);
    return is_in_play_ == Ledger{state}.is_in_play_ && catches == catches_ && catches <= falls_;
  }

 private:
  std::array<bool, most_pieces> is_in_play_{};
  int catches_ = 0;
  int falls_ = 0;
};

/// The first property that a game breaks, or "".
std::string fault_in_game(const Options& options, FastRandom& random, std::set<Kind>& seen) {
  // 24 Rogues and four programs come to about 250 tasks.
  constexpr int most_tasks_a_round = 1'000;
  State state = set_up(options, random, nullptr);
  Ledger ledger{state};
  for (int tasks = 0; !state.is_over(); ++tasks) {
    Trace trace;
    Referee referee{state, &random, &trace};
    if (state.agenda.empty()) {
      referee.advance();
      tasks = 0;
    } else if (!state.agenda.back().is_question()) {
      referee.perform();
    } else if (!state.is_asking(Job::program) && answers_in(state).empty()) {
      state.agenda.pop_back();
    } else {
      referee.answer(actors(state).first(), random_move(state, actors(state).first(), random));
    }
    for (const Happening& happening : trace) {
      seen.insert(happening.kind);
      if (!(parse_event(state.options, event_json(state.options, happening)) == happening))
        return "a table takes whatever happens";
    }
    if (!has_own_squares(state)) return "no two things share a square";
    if (!ledger.agrees(state, trace)) return "figures are conserved";
    if (tasks > most_tasks_a_round || state.round > 200) return "every round ends, and every game";
  }
  return "";
}

}  // namespace

TEST_CASE("Rogues: squares are never shared, figures are conserved, and every round ends") {
  FastRandom random{5};
  std::set<Kind> seen;
  for (int game = 0; game < 144; ++game) {
    const Options options{.scenario = &built_in_content().scenarios[game % 3],
                          .seats = 1 + game % 4,
                          .difficulty = 0,
                          .has_boss = game % 5 < 3,
                          .has_minion = game % 7 < 4};
    REQUIRE(fault_in_game(options, random, seen) == "");
  }
  for (const Kind kind : {Kind::falls, Kind::wrecked, Kind::opened, Kind::fills, Kind::caught,
                          Kind::enters, Kind::hacks, Kind::buries}) {
    CHECK(seen.contains(kind));
  }
}

}  // namespace retro::rogues

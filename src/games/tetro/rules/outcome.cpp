// Who wins, and the scorepad.

#include "games/tetro/rules/tetro.hpp"
#include "games/tetro/rules/words.hpp"

namespace retro::tetro {
namespace {

using Kind = ScoreLine::Kind;

std::vector<ScoreLine> scorepad_of(const State& state) {
  const Options& options = state.options;
  std::vector<ScoreLine> lines;
  const auto write = [&](Kind kind, std::string_view key, int (*value)(const Score&)) {
    lines.push_back({kind, Phrase{key}, {}});
    for (Seat seat = 0; seat < options.seats; ++seat) {
      const Objective* objective = options.objective(state.secrets[seat].objective);
      lines.back().values.push_back(
          value(score_of(options.sheet(), state.boards[seat], objective)));
    }
  };
  write(Kind::points, "tetro.pad.coins", [](const Score& score) { return score.coins; });
  write(Kind::points, "tetro.pad.columns", [](const Score& score) { return score.columns; });
  write(Kind::points, "tetro.pad.gold", [](const Score& score) { return score.gold; });
  write(Kind::points, "tetro.pad.meeples", [](const Score& score) { return score.meeples; });
  if (options.has_objectives) {
    write(Kind::points, "tetro.pad.objective", [](const Score& score) { return score.objective; });
  }
  write(Kind::total, "tetro.pad.total", [](const Score& score) { return score.total(); });
  if (options.seats == 1) return lines;
  write(Kind::tie_break, "tetro.pad.tie.coins", [](const Score& score) { return score.coins; });
  write(Kind::tie_break, "tetro.pad.tie.gold",
        [](const Score& score) { return score.gold / gold_points; });
  return lines;
}

struct Ranking {
  SeatSet leaders;
  /// How many of the total and the tie-breaks left several seats level.
  int ties = 0;
};

Ranking rank(const std::vector<ScoreLine>& scorepad, SeatSet among) {
  Ranking ranking{among};
  for (const ScoreLine& line : scorepad) {
    if (line.kind == Kind::points) continue;
    int best = 0;
    for (const Seat seat : ranking.leaders.seats()) best = std::max(best, line.values[seat]);
    for (const Seat seat : ranking.leaders.seats()) {
      if (line.values[seat] < best) ranking.leaders = ranking.leaders.without(seat);
    }
    ranking.ties += ranking.leaders.size() > 1 ? 1 : 0;
  }
  return ranking;
}

void judge_level(const State& state, const CampaignLevel& level, Outcome& result) {
  const Options& options = state.options;
  const Objective* objective = options.objective(state.secrets[0].objective);
  const bool is_passed = passes(level, options.sheet(), state.boards[0], objective);
  if (!is_passed) result.winners = {};
  result.reason =
      Phrase{is_passed ? "tetro.end.passed" : "tetro.end.failed"}.with("level", options.level);
  for (const Demand& demand : level.demands) {
    result.notes.push_back(
        demand_line(demand, counted(options.sheet(), state.boards[0], demand.count, objective)));
  }
}

Outcome scored(const State& state) {
  Outcome result;
  result.scorepad = scorepad_of(state);
  result.scores = std::ranges::find(result.scorepad, Kind::total, &ScoreLine::kind)->values;
  return result;
}

void reveal_objectives(const State& state, Outcome& result) {
  const Options& options = state.options;
  for (Seat seat = 0; seat < options.seats; ++seat) {
    if (const Objective* objective = options.objective(state.secrets[seat].objective)) {
      result.notes.push_back(Phrase{options.seats == 1 ? "tetro.objective-line" : "tetro.revealed"}
                                 .with("player", player_at(seat))
                                 .with("objective", objective_name(*objective))
                                 .with("rule", objective_rule(*objective)));
    }
  }
}

}  // namespace

std::optional<Outcome> outcome(const State& state) {
  static constexpr std::array<std::string_view, 4> reasons{"tetro.end.points", "tetro.end.coins",
                                                           "tetro.end.gold", "tetro.end.shared"};
  if (phase_of(state) != Phase::over) return std::nullopt;
  const Options& options = state.options;
  Outcome result = scored(state);
  const Ranking ranking = rank(result.scorepad, SeatSet::all(options.seats));
  result.winners = ranking.leaders;
  result.reason = Phrase{options.seats == 1 ? "tetro.end.solo" : reasons[ranking.ties]}.with(
      "count", result.scores[ranking.leaders.first()]);
  if (const CampaignLevel* level = options.campaign_level()) judge_level(state, *level, result);
  reveal_objectives(state, result);
  return result;
}

Outcome outcome_without(const State& state, Seat seat) {
  if (state.options.seats == 1) return {};
  Outcome result = scored(state);
  result.winners = rank(result.scorepad, SeatSet::all(state.options.seats).without(seat)).leaders;
  result.notes.push_back(about_player("end.unranked", seat));
  reveal_objectives(state, result);
  return result;
}

}  // namespace retro::tetro

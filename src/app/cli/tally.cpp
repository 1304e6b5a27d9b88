#include "app/cli/tally.hpp"

#include "app/cli/arena.hpp"
#include "core/json.hpp"

namespace retro::cli {

void to_json(Json& json, const Ending& ending) {
  json = {{"moves", ending.moves}, {"outcome", ending.outcome ? Json(*ending.outcome) : Json{}}};
}

void from_json(const Json& json, Ending& ending) {
  ending.moves = int_at(json, "moves");
  if (has(json, "outcome")) ending.outcome = read_outcome(field(json, "outcome"));
}

Json tally_of(const std::vector<Ending>& endings, int seats) {
  const auto games = static_cast<int>(endings.size());
  int unfinished = 0;
  int draws = 0;
  double moves = 0;
  std::vector<int> wins(seats);
  std::vector<double> scores(seats);
  for (const Ending& ending : endings) {
    moves += ending.moves;
    if (!ending.outcome) {
      ++unfinished;
      continue;
    }
    const Outcome& outcome = *ending.outcome;
    draws += outcome.is_draw ? 1 : 0;
    for (Seat seat = 0; seat < seats; ++seat) {
      const int win = outcome.winners.contains(seat) ? 1 : 0;
      wins[seat] += win;
      // A game without points scores 1 for a win and a half for a draw.
      const double result = outcome.is_draw ? 0.5 : win;
      scores[seat] += outcome.scores.empty() ? result : outcome.scores[seat];
    }
  }
  for (double& score : scores) score /= std::max(games - unfinished, 1);
  Json intervals = Json::array();
  for (const int count : wins) intervals.push_back(interval_of(count, games));
  return {{"games", games},
          {"unfinished", unfinished},
          {"draws", draws},
          {"wins", wins},
          {"win_intervals", intervals},
          {"mean_scores", scores},
          {"mean_moves", moves / games}};
}

}  // namespace retro::cli

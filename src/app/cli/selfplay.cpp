#include <set>

#include "app/cli/arena.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace retro::cli {
namespace {

/// How often a game that repeats an earlier one is played again with another seed.
constexpr int most_attempts = 20;

std::uint64_t fingerprint_of(const Match& match) {
  std::string story;
  for (const Step& step : match.steps())
    story += joined(step.chance_results, " ") + step.entry.text;
  return hash_of(story);
}

class Tally {
 public:
  explicit Tally(std::size_t seats) : wins_(seats), scores_(seats) {}

  void add(const Step& last) {
    ++games_;
    moves_ += last.moves_made;
    if (!last.outcome) {
      ++unfinished_;
      return;
    }
    const Outcome& outcome = *last.outcome;
    draws_ += outcome.is_draw ? 1 : 0;
    for (Seat seat = 0; seat < std::ssize(wins_); ++seat) {
      const int win = outcome.winners.contains(seat) ? 1 : 0;
      wins_[seat] += win;
      // A game without points scores 1 for a win and a half for a draw.
      const double result = outcome.is_draw ? 0.5 : win;
      scores_[seat] += outcome.scores.empty() ? result : outcome.scores[seat];
    }
  }

  Json report() const {
    std::vector<double> means = scores_;
    for (double& mean : means) mean /= std::max(games_ - unfinished_, 1);
    Json intervals = Json::array();
    for (const int wins : wins_) intervals.push_back(interval_of(wins, games_));
    return {{"games", games_},
            {"unfinished", unfinished_},
            {"draws", draws_},
            {"wins", wins_},
            {"win_intervals", intervals},
            {"mean_scores", means},
            {"mean_moves", moves_ / games_}};
  }

 private:
  int games_ = 0;
  int unfinished_ = 0;
  int draws_ = 0;
  double moves_ = 0;
  std::vector<int> wins_;
  std::vector<double> scores_;
};

}  // namespace

void selfplay(const Arguments& arguments) {
  Arena arena{arguments};
  std::set<std::uint64_t> played;
  Tally tally{arena.seats()};
  for (int game = 1; game <= arena.games(); ++game) {
    Match match = arena.play(arena.next_seed());
    for (int attempt = 1; !played.insert(fingerprint_of(match)).second && attempt < most_attempts;
         ++attempt) {
      match = arena.play(arena.next_seed());
    }
    tally.add(match.now());
    arena.log(match, game);
  }
  print(json_text(tally.report()));
}

}  // namespace retro::cli

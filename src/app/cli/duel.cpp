// Two computers against each other, with each opening and each deal played from both sides.

#include "app/cli/arena.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"

namespace retro::cli {

void duel(const Arguments& arguments) {
  Arena arena{arguments};
  if (arena.seats() != 2 || arena.games() % 2 != 0) refuse(Phrase{"cli.duel"});
  const int opening = arguments.number("--opening", 0).value_or(0);
  std::vector<int> wins(2);
  std::vector<double> points(2);
  std::uint64_t seed = 0;
  for (int game = 0; game < arena.games(); ++game, arena.swap_sides()) {
    if (game % 2 == 0) seed = arena.next_seed();
    const Match match = arena.play(seed, opening);
    arena.log(match, game + 1);
    // An unfinished game has no winner, and counts as a draw.
    const Outcome outcome = match.now().outcome.value_or(Outcome{});
    for (Seat seat = 0; seat < 2; ++seat) {
      const int contestant = (seat + game) % 2;
      wins[contestant] += outcome.winners == SeatSet::of(seat) ? 1 : 0;
      if (!outcome.scores.empty()) points[contestant] += outcome.scores[seat];
    }
  }
  for (double& total : points) total /= arena.games();
  const int draws = arena.games() - wins[0] - wins[1];
  const double score = wins[0] + draws / 2.0;
  print(json_text({{"games", arena.games()},
                   {"wins", wins},
                   {"draws", draws},
                   {"score", score / arena.games()},
                   {"interval", interval_of(score, arena.games())},
                   {"mean_points", points}}));
}

}  // namespace retro::cli

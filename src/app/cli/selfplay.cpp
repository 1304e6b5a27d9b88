#include <set>

#include "app/cli/arena.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "app/cli/tally.hpp"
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

}  // namespace

void selfplay(const Arguments& arguments) {
  Arena arena{arguments};
  std::set<std::uint64_t> played;
  std::vector<Ending> endings;
  for (int game = 1; game <= arena.games(); ++game) {
    Match match = arena.play(arena.next_seed());
    for (int attempt = 1; !played.insert(fingerprint_of(match)).second && attempt < most_attempts;
         ++attempt) {
      match = arena.play(arena.next_seed());
    }
    endings.push_back(ending_of(match));
    arena.log(match, game);
  }
  print(json_text(tally_of(endings, static_cast<int>(arena.seats()))));
}

}  // namespace retro::cli

#include "games/fleets/commands/strikes.hpp"

#include <algorithm>
#include <set>

#include "app/cli/io.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "games/fleets/training/strikes.hpp"
#include "search/parallel.hpp"

namespace retro::fleets {
namespace {

constexpr int strike_grades = 3;

}  // namespace

void print_strikes(const cli::Arguments& arguments) {
  constexpr int batch = 100;
  const int each = arguments.number("--each", 1).value_or(16);
  FastRandom seeds{hash_of(arguments.text("--seed").value_or("0"))};
  std::vector<StrikePuzzle> kept;
  std::set<std::pair<double, double>> seen;
  while (std::ssize(kept) < std::ptrdiff_t{each} * strike_grades) {
    const std::uint64_t seed = seeds.next();
    for (const auto& puzzle : in_parallel(batch, [&](int at) { return mine_strike(seed + at); })) {
      if (!puzzle || std::ssize(kept) == std::ptrdiff_t{each} * strike_grades) continue;
      // The same few ships meet in many games, and would make the same puzzle.
      if (seen.emplace(puzzle->chance, puzzle->guesses).second) kept.push_back(*puzzle);
    }
    cli::report(std::to_string(kept.size()));
  }
  std::ranges::stable_sort(kept, {}, &StrikePuzzle::guesses);
  Json list = Json::array();
  for (const StrikePuzzle& puzzle : kept) {
    list.push_back({{"position", position_text(puzzle.state)},
                    {"goal", puzzle.chance},
                    {"moves", puzzle.moves},
                    {"grade", 1 + std::ssize(list) / each}});
  }
  cli::print(json_text(list, 2));
}

}  // namespace retro::fleets

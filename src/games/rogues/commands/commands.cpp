#include <algorithm>

#include "app/cli/extras.hpp"
#include "app/cli/io.hpp"
#include "core/text.hpp"
#include "games/rogues/computer/roundup.hpp"
#include "games/rogues/training/roundups.hpp"
#include "search/parallel.hpp"

namespace retro::rogues {
namespace {

constexpr int most_puzzle_catches = 3;

struct RoundupPuzzle {
  State state{};
  Census census{};
};

Json roundup_json(const RoundupPuzzle& puzzle) {
  std::vector<std::string> moves;
  State state = puzzle.state;
  std::optional<Move> move = Move{.verb = Verb::run, .program = puzzle.census.shortest};
  for (; move && Roundup::reached(state) < puzzle.census.most; move = Roundup::best(state)) {
    moves.push_back(move_text(state, *move));
    state = Roundup::after(state, *move);
  }
  return {{"position", position_text(puzzle.state)},
          {"options", {{"scenario", state.options.scenario->id}}},
          {"goal", puzzle.census.most},
          {"moves", moves},
          {"grade", puzzle.census.most}};
}

void print_roundups(const cli::Arguments& arguments) {
  constexpr int batch = 12;
  const int each = arguments.number("--each", 1).value_or(14);
  FastRandom seeds{hash_of(arguments.text("--seed").value_or("0"))};
  std::vector<RoundupPuzzle> kept;
  const auto has_room_for = [&](int catches) {
    const auto goal = [](const RoundupPuzzle& puzzle) { return puzzle.census.most; };
    return catches > 0 && catches <= most_puzzle_catches &&
           std::ranges::count(kept, catches, goal) < each;
  };
  while (std::ssize(kept) < std::ptrdiff_t{each} * most_puzzle_catches) {
    const std::uint64_t seed = seeds.next();
    const auto mine = [&](int at) {
      const auto& scenarios = built_in_content().scenarios;
      std::vector<Candidate> rounds = rounds_of_a_game(
          {.scenario = &scenarios[at % scenarios.size()], .seats = 2 + at % 2}, seed + at);
      std::erase_if(rounds, [&](const Candidate& round) { return !has_room_for(round.catches); });
      if (rounds.empty()) return RoundupPuzzle{};
      const State& state = std::ranges::max_element(rounds, {}, &Candidate::catches)->state;
      return RoundupPuzzle{state, try_every_program(state)};
    };
    for (const RoundupPuzzle& puzzle : in_parallel(batch, mine)) {
      if (has_room_for(puzzle.census.most)) kept.push_back(puzzle);
    }
    cli::report(std::to_string(kept.size()));
  }
  std::ranges::stable_sort(kept, {}, [](const RoundupPuzzle& puzzle) {
    const Census& census = puzzle.census;
    return std::pair{census.most, census.programs / census.solutions};
  });
  Json list = Json::array();
  for (const RoundupPuzzle& puzzle : kept) list.push_back(roundup_json(puzzle));
  cli::print(json_text(list, 2));
}

}  // namespace
}  // namespace retro::rogues

namespace retro::cli {

Extras rogues_extras() {
  return {.game = "rogues",
          .commands = {{"roundups", rogues::print_roundups, "--each --seed"}},
          .crossed_options = {"scenario", "difficulty"}};
}

}  // namespace retro::cli

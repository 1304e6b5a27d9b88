#include "games/dragons/commands/commands.hpp"

#include "app/cli/commands.hpp"
#include "games/dragons/computer/judgement.hpp"
#include "games/dragons/rules/notation.hpp"
#include "games/dragons/training/plain.hpp"
#include "games/dragons/training/route_by_route.hpp"
#include "games/dragons/training/training.hpp"

namespace retro::dragons {
namespace {

void print_perft(const cli::Arguments& arguments) {
  constexpr int most_depth = 12;
  const int depth = arguments.number("DEPTH", 0, most_depth).value_or(0);
  const Match match = cli::open_operand(arguments);
  const Setup& setup = match.terms().setup;
  if (&setup.game() != &Dragons::info()) refuse(Phrase{"dragons.cli.perft"});
  cli::print(std::to_string(
      perft(Dragons::options(setup).movement, parse_board(match.now().position->text()), depth)));
}

std::string tune(const cli::Arguments& arguments) {
  cli::Course course{arguments, {"all-out", "gentleman"}, 1'000};
  FastRandom random{course.next_seed()};
  Json file;
  for (const Movement movement : {Movement::all_out, Movement::gentleman}) {
    const std::string set{set_name(movement)};
    Weights weights = built_in_weights(movement);
    if (std::ranges::count(course.sets(), set) > 0) {
      course.run(set, [&](int games) { return improve(weights, movement, games, random); });
    }
    file[set] = weights;
  }
  return json_text(file);
}

std::vector<cli::Workload> workloads() {
  std::vector<cli::Workload> list;
  for (const Movement movement : {Movement::all_out, Movement::gentleman}) {
    const std::string name = "dragons " + std::string{set_name(movement)};
    const State start{{.movement = movement}, starting_board(), {}};
    // The tables are built on first use, which is no part of the speed.
    count_search(start, 1);
    list.push_back({name + " perft 5", "leaves", [=] { return perft(movement, start.board, 5); }});
    list.push_back({name + " search 12", "positions", [=] { return count_search(start, 12); }});
  }
  list.push_back(
      {"dragons route-by-route perft 5", "leaves",
       [routes = RouteByRoute{Movement::all_out}] { return routes.perft(starting_board(), 5); }});
  return list;
}

}  // namespace
}  // namespace retro::dragons

namespace retro::cli {

Extras dragons_extras() {
  return {.game = "dragons",
          .commands = {{"perft", dragons::print_perft, "RECORD DEPTH"},
                       {"puzzles", dragons::print_puzzles, "--each --seed"},
                       {"depth", dragons::print_depth, "--ms --seed"}},
          .tune = dragons::tune,
          .workloads = dragons::workloads,
          .baselines = {{"plain", choose_by<dragons::Dragons, dragons::PlainJudge>}}};
}

}  // namespace retro::cli

#include <chrono>
#include <functional>

#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "computer/dragons/judgement.hpp"
#include "computer/fleets/judgement.hpp"
#include "computer/rogues/judgement.hpp"
#include "computer/tetro/judgement.hpp"
#include "core/text.hpp"
#include "games/dragons/moves.hpp"
#include "games/dragons/notation.hpp"

namespace retro::cli {
namespace {

struct Workload {
  std::string name;
  std::string unit;
  /// Returns the work done, which is the same in every build.
  std::function<std::uint64_t()> run;
};

std::vector<Workload> workloads() {
  using namespace dragons;
  std::vector<Workload> list;
  for (const Movement movement : {Movement::all_out, Movement::gentleman}) {
    const std::string name =
        movement == Movement::all_out ? "dragons all-out" : "dragons gentleman";
    const State start{{.movement = movement}, starting_board(), {}};
    // The tables are built on first use, which is no part of the speed.
    count_search(start, 1);
    list.push_back(
        {name + " perft 5", "leaves", [=] { return dragons::perft(movement, start.board, 5); }});
    list.push_back({name + " search 6", "positions", [=] { return count_search(start, 6); }});
  }
  list.push_back(
      {"tetro expert solo", "boards", [] { return tetro::count_solo_game(Level::expert); }});
  list.push_back({"fleets hard game", "moves", [] { return fleets::count_game(Level::hard); }});
  list.push_back({"rogues hard game", "programs", [] { return rogues::count_game(Level::hard); }});
  return list;
}

}  // namespace

void bench(const Arguments& /*arguments*/) {
  using Clock = std::chrono::steady_clock;
  std::string all_work;
  for (const Workload& workload : workloads()) {
    const auto began = Clock::now();
    const std::uint64_t work = workload.run();
    const std::chrono::duration<double> seconds = Clock::now() - began;
    const auto speed = static_cast<std::uint64_t>(static_cast<double>(work) / seconds.count());
    print(workload.name + ": " + std::to_string(work) + " " + workload.unit + ", " +
          std::to_string(speed) + "/s");
    all_work += std::to_string(work) + " ";
  }
  print("signature " + hex_of(hash_of(all_work)));
}

}  // namespace retro::cli

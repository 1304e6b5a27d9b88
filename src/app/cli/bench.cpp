#include <chrono>
#include <functional>

#include "app/catalogue.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "computer/baselines/route_by_route.hpp"
#include "games/dragons/notation.hpp"

namespace retro::cli {
namespace {

struct Workload {
  std::string name;
  std::string unit;
  /// Returns the work done, which is the same in every build.
  std::function<std::uint64_t()> run;
};

/// A game between computers of one level, with `story` hashing every move. Returns its length.
template <Game G, class J>
std::uint64_t count_game(int seats, Effort effort, std::uint64_t& story) {
  Setup setup{G::info()};
  setup.set_seats(seats);
  effort.partners = SeatSet::all(seats);
  FastRandom random{1};
  auto state = set_up(G::options(setup), random, nullptr);
  std::uint64_t moves = 0;
  for (; !actors(state).empty(); ++moves) {
    const Seat seat = actors(state).first();
    const auto move = J::choose(view_of(state, seat), effort, random);
    story = story * 31 + hash_of(move_text(state, move));
    apply(state, seat, move, random, nullptr);
  }
  return moves;
}

std::vector<Workload> workloads(std::uint64_t& story) {
  using namespace dragons;
  std::vector<Workload> list;
  for (const Movement movement : {Movement::all_out, Movement::gentleman}) {
    const std::string name = "dragons " + std::string{set_name(movement)};
    const State start{{.movement = movement}, starting_board(), {}};
    // The tables are built on first use, which is no part of the speed.
    count_search(start, 1);
    list.push_back(
        {name + " perft 5", "leaves", [=] { return dragons::perft(movement, start.board, 5); }});
    list.push_back({name + " search 12", "positions", [=] { return count_search(start, 12); }});
  }
  list.push_back(
      {"dragons route-by-route perft 5", "leaves",
       [routes = RouteByRoute{Movement::all_out}] { return routes.perft(starting_board(), 5); }});
  list.push_back({"tetro expert solo", "moves", [&] {
                    return count_game<tetro::Tetro, tetro::Judge>(1, {Level::expert}, story);
                  }});
  list.push_back({"fleets expert game at 5%", "moves", [&] {
                    return count_game<fleets::Fleets, fleets::Judge>(
                        2, {.level = Level::expert, .percent = 5}, story);
                  }});
  list.push_back({"rogues expert game at 20%", "moves", [&] {
                    return count_game<rogues::Rogues, rogues::Judge>(
                        2, {.level = Level::expert, .percent = 20}, story);
                  }});
  return list;
}

}  // namespace

void bench(const Arguments& /*arguments*/) {
  using Clock = std::chrono::steady_clock;
  std::string all_work;
  std::uint64_t story = 0;
  for (const Workload& workload : workloads(story)) {
    const auto began = Clock::now();
    const std::uint64_t work = workload.run();
    const std::chrono::duration<double> seconds = Clock::now() - began;
    const auto speed = static_cast<std::uint64_t>(static_cast<double>(work) / seconds.count());
    print(workload.name + ": " + std::to_string(work) + " " + workload.unit + ", " +
          std::to_string(speed) + "/s");
    all_work += std::to_string(work) + " ";
  }
  print("signature " + hex_of(hash_of(all_work) ^ story));
}

}  // namespace retro::cli

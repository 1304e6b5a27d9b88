// A date's floor is a tile drawn at random, and laid four times like a pinwheel.

#include <map>
#include <mutex>

#include "core/chance.hpp"
#include "core/text.hpp"
#include "games/rogues/rules/missions.hpp"

namespace retro::rogues {
namespace {

constexpr int daily_catastrophes = 3;

/// The floor's north-western quarter. Its rim stays clear, so that Rogues can go round.
Plan random_tile(FastRandom& random) {
  const int side = 4 + random.below(2);
  Plan tile{side, side, std::vector<Plan::Cell>(static_cast<std::size_t>(side) * side)};
  const auto free_cell = [&]() -> Plan::Cell& {
    while (true) {
      const int row = 1 + random.below(side - 1);
      Plan::Cell& cell = tile.cells[row * side + 1 + random.below(side - 1)];
      if (!cell.is_pit && !cell.has_crate && cell.rank == 0) return cell;
    }
  };
  const int pits = side - 3;
  for (int pit = 0; pit < pits; ++pit) free_cell().is_pit = true;
  if (pits > 1) free_cell().has_crate = true;
  for (int wall = 0; wall < side - 3; ++wall) {
    Plan::Cell& cell = free_cell();
    cell.edges[random.below(4)] = Plan::Edge::wall;
  }
  Plan::Cell& start = free_cell();
  start.rank = 1;
  start.facing = random.below(4);
  tile.cells[1 + random.below(side - 1)].edges[north] = Plan::Edge::door;
  return tile;
}

Floor random_floor(FastRandom& random) {
  while (true) {
    const Plan north_west = random_tile(random);
    const Plan north_east = turned_clockwise(north_west);
    const Plan south_east = turned_clockwise(north_east);
    const Floor floor{
        assembled({north_west, north_east, turned_clockwise(south_east), south_east}, 2)};
    if (floor.shut_in() == nowhere) return floor;
  }
}

Mission mission_of(const std::string& date) {
  // The released content has so many, and a later one must not change old dates.
  constexpr int retro_types = 3;
  constexpr int rogue_types = 6;
  FastRandom random{hash_of(date)};
  return {{"daily", random_floor(random)},
          random.below(retro_types),
          {random.below(rogue_types)},
          daily_catastrophes};
}

}  // namespace

const Mission& daily_mission(const std::string& date) {
  static std::mutex guard;
  static std::map<std::string, Mission> made;
  const std::scoped_lock lock{guard};
  const auto known = made.find(date);
  return (known == made.end() ? made.emplace(date, mission_of(date)).first : known)->second;
}

}  // namespace retro::rogues

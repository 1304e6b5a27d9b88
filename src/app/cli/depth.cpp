// How deep the Dragons expert gets in a given time, over the positions of one game.

#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "app/computers.hpp"
#include "computer/dragons/judgement.hpp"

namespace retro::cli {

void depth(const Arguments& arguments) {
  using namespace dragons;
  constexpr int plies_between = 4;
  constexpr std::size_t most_positions = 15;
  const int milliseconds = arguments.number("--ms", 1).value_or(1000);
  FastRandom random{hash_of(arguments.text("--seed").value_or("0"))};
  std::vector<int> depths;
  while (depths.size() < most_positions) {
    State state = set_up({}, random, nullptr);
    for (int ply = 0; !outcome(state) && depths.size() < most_positions; ++ply) {
      const Search::Result quick = dragons::think(state, {Level::hard}, random);
      // A search stops early once it has seen the end.
      if (ply % plies_between == 0 && !is_decided(quick.score)) {
        const Effort effort{
            .level = Level::expert, .is_late = late_after(milliseconds), .uses_all_time = true};
        depths.push_back(dragons::think(state, effort, random).depth);
      }
      apply(state, state.board.to_move(), quick.move, random, nullptr);
    }
  }
  std::ranges::sort(depths);
  print(json_text(Object{}.set("median", depths[depths.size() / 2]).set("depths", depths).done()));
}

}  // namespace retro::cli

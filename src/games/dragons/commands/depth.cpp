// How deep the Dragons expert gets in a given time, over the positions of one game.

#include <algorithm>

#include "app/catalogue.hpp"
#include "games/dragons/commands/commands.hpp"
#include "games/dragons/computer/judgement.hpp"

namespace retro::dragons {

void print_depth(const cli::Arguments& arguments) {
  constexpr int plies_between = 4;
  constexpr std::size_t most_positions = 15;
  const int milliseconds = arguments.number("--ms", 1).value_or(1000);
  FastRandom random{hash_of(arguments.text("--seed").value_or("0"))};
  std::vector<int> depths;
  while (depths.size() < most_positions) {
    State state = set_up({}, random, nullptr);
    for (int ply = 0; !outcome(state) && depths.size() < most_positions; ++ply) {
      const Search::Result quick = think(state, {Level::hard}, random);
      // A search stops early once it has seen the end.
      if (ply % plies_between == 0 && !is_decided(quick.score)) {
        const Effort effort{
            .level = Level::expert, .is_late = late_after(milliseconds), .uses_all_time = true};
        depths.push_back(think(state, effort, random).depth);
      }
      apply(state, state.board.to_move(), quick.move, random, nullptr);
    }
  }
  std::ranges::sort(depths);
  cli::print(json_text({{"median", depths[depths.size() / 2]}, {"depths", depths}}));
}

}  // namespace retro::dragons

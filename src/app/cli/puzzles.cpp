// Mines Dragons puzzles from self-play, and prints puzzles.json.

#include <algorithm>
#include <map>

#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "computer/training/dragons.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "games/dragons/notation.hpp"

namespace retro::cli {

void puzzles(const Arguments& arguments) {
  using namespace dragons;
  const int each = arguments.number("--each", 1).value_or(24);
  FastRandom random{hash_of(arguments.text("--seed").value_or("0"))};
  std::vector<Puzzle> kept;
  std::map<std::size_t, int> by_length;
  while (std::ssize(kept) < std::ptrdiff_t{each} * (longest_puzzle - 1)) {
    // Only one from a game, since the shorter ones are the ends of the longest.
    for (Puzzle& puzzle : mine_puzzles(Movement::all_out, random)) {
      int& count = by_length[puzzle.line.size()];
      if (count == each) continue;
      ++count;
      report(board_text(puzzle.board));
      kept.push_back(std::move(puzzle));
      break;
    }
  }
  std::ranges::stable_sort(kept, {}, [](const Puzzle& puzzle) {
    return std::pair{puzzle.line.size(), puzzle.difficulty};
  });
  Json list = Json::array();
  for (const Puzzle& puzzle : kept) {
    std::vector<std::string> line(puzzle.line.size());
    std::ranges::transform(puzzle.line, line.begin(), [](Move move) { return move_text(move); });
    list.push_back(
        Object{}.set("position", board_text(puzzle.board)).set("line", joined(line, " ")).done());
  }
  print(json_text(list, 2));
}

}  // namespace retro::cli

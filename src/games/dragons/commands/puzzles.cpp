// Mines Dragons puzzles from self-play, and prints puzzles.json.

#include <algorithm>
#include <map>

#include "core/json.hpp"
#include "core/text.hpp"
#include "games/dragons/commands/commands.hpp"
#include "games/dragons/rules/notation.hpp"
#include "games/dragons/training/training.hpp"

namespace retro::dragons {

void print_puzzles(const cli::Arguments& arguments) {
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
      cli::report(board_text(puzzle.board));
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
    list.push_back(Json{{"position", board_text(puzzle.board)}, {"line", joined(line, " ")}});
  }
  cli::print(json_text(list, 2));
}

}  // namespace retro::dragons

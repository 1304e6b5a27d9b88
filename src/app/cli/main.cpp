// The `retro` command line. docs/command-line.md describes it.

#include <algorithm>
#include <exception>

#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"

namespace retro::cli {
namespace {

struct Command {
  std::string name;
  void (*run)(const Arguments&);
  std::vector<std::string> operands;
  std::vector<std::string> flags;
};

void dispatch(const std::vector<std::string>& words) {
  const std::vector<Command> commands{
      {"moves", moves, {"RECORD"}, {}},
      {"show", show, {"RECORD"}, {"--seat"}},
      {"think", think, {"RECORD"}, {"--level", "--seat", "--ms", "--percent", "--seed"}},
      {"perft", perft, {"RECORD", "DEPTH"}, {}},
      {"selfplay",
       selfplay,
       {"GAME"},
       {"--seats", "--games", "--seed", "--ms", "--percent", "--option", "--decks", "--pack",
        "--out"}},
      {"duel",
       duel,
       {"GAME"},
       {"--seats", "--games", "--seed", "--ms", "--percent", "--opening", "--option", "--decks",
        "--pack", "--out"}},
      {"depth", depth, {}, {"--ms", "--seed"}},
      {"puzzles", puzzles, {}, {"--each", "--seed"}},
      {"check", check, {"PACK"}, {}},
      {"deck", deck, {"DECK"}, {}},
      {"tune", tune, {"GAME"}, {"--set", "--games", "--generations", "--seed"}},
      {"bench", bench, {}, {}},
  };
  const Phrase usage{"cli.usage"};
  if (words.empty()) refuse(Phrase{"cli.no-command"}.with("usage", usage));
  if (words[0] == "help" || words[0] == "-h" || std::ranges::count(words, "--help") > 0) {
    print(say(usage));
    return;
  }
  const auto command = std::ranges::find(commands, words[0], &Command::name);
  if (command == commands.end())
    refuse(Phrase{"cli.command"}.quoting(words[0]).with("usage", usage));
  command->run({{words.begin() + 1, words.end()}, command->operands, command->flags});
}

}  // namespace
}  // namespace retro::cli

int main(int count, char** words) {
  using namespace retro;
  try {
    cli::dispatch({words + 1, words + count});
    return 0;
  } catch (const Problem& problem) {
    cli::report("retro: " + cli::say(problem.message()));
    return 2;
  } catch (const std::exception& error) {
    cli::report(std::string{"retro: "} + error.what());
    return 1;
  }
}

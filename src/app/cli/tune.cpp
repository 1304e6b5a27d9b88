#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "computer/tetro/tuning.hpp"
#include "core/text.hpp"

namespace retro::cli {

void tune(const Arguments& arguments) {
  if (lower_case(arguments.operand(0)) != "tetro") refuse(Phrase{"cli.tune"});
  const int games = arguments.number("--games", 1).value_or(60);
  const int generations = arguments.number("--generations", 1).value_or(30);
  const std::vector<std::string> known = tetro::weight_sets();
  std::vector<std::string> sets = arguments.all("--set");
  for (const std::string& set : sets) {
    if (std::ranges::count(known, set) > 0) continue;
    refuse(Phrase{"cli.tune.set"}.quoting(set).with("known", joined(known, ", ")));
  }
  tetro::WeightBook book = tetro::built_in_weights();
  FastRandom seeds{hash_of(arguments.text("--seed").value_or("0"))};
  for (const std::string& set : sets.empty() ? known : sets) {
    tetro::Tuner tuner{book, set, seeds.next()};
    for (int generation = 1; generation <= generations; ++generation) {
      report(say(Phrase{"cli.tune.progress"}
                     .with("set", set)
                     .with("generation", generation)
                     .with("result", std::to_string(tuner.improve(games)))));
    }
  }
  print(tetro::weights_text(book));
}

}  // namespace retro::cli

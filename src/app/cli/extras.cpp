#include "app/cli/extras.hpp"

#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"

namespace retro::cli {

const Extras& extras_for(std::string_view game, const std::function<bool(const Extras&)>& has,
                         Phrase refusal) {
  std::vector<Phrase> games;
  for (const Extras& extras : all_extras()) {
    if (!has(extras)) continue;
    if (extras.game == lower_case(game)) return extras;
    games.push_back(verbatim(extras.game));
  }
  refuse(std::move(refusal).with("games", all_of(games)));
}

const Extras& extras_with_decks(std::string_view game) {
  const auto has_decks = [](const Extras& extras) { return extras.deck_move != nullptr; };
  return extras_for(game, has_decks, Phrase{"cli.decks"});
}

Course::Course(const Arguments& arguments, const std::vector<std::string>& known_sets,
               int usual_games)
    : sets_(arguments.all("--set")),
      games_(arguments.number("--games", 1).value_or(usual_games)),
      generations_(arguments.number("--generations", 1).value_or(30)),
      seeds_(hash_of(arguments.text("--seed").value_or("0"))) {
  for (const std::string& set : sets_) {
    if (std::ranges::count(known_sets, set) > 0) continue;
    refuse(Phrase{"cli.tune.set"}.quoting(set).with("known", joined(known_sets, ", ")));
  }
  if (sets_.empty()) sets_ = known_sets;
}

void Course::run(const std::string& set, const std::function<double(int)>& improve) const {
  for (int generation = 1; generation <= generations_; ++generation) {
    report(say(Phrase{"cli.tune.progress"}
                   .with("set", set)
                   .with("generation", generation)
                   .with("result", std::to_string(improve(games_)))));
  }
}

void tune(const Arguments& arguments) {
  const auto tunes = [](const Extras& extras) { return extras.tune != nullptr; };
  print(extras_for(arguments.required("GAME"), tunes, Phrase{"cli.tune"}).tune(arguments));
}

}  // namespace retro::cli

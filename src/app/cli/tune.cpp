// Fits a computer's weights further, and prints its weights.json anew.

#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "computer/training/dragons.hpp"
#include "computer/training/fleets.hpp"
#include "computer/training/tetro.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace retro::cli {
namespace {

class Course {
 public:
  Course(const Arguments& arguments, const std::vector<std::string>& known, int usual_games)
      : sets_(arguments.all("--set")),
        games_(arguments.number("--games", 1).value_or(usual_games)),
        generations_(arguments.number("--generations", 1).value_or(30)),
        seeds_(hash_of(arguments.text("--seed").value_or("0"))) {
    for (const std::string& set : sets_) {
      if (std::ranges::count(known, set) > 0) continue;
      refuse(Phrase{"cli.tune.set"}.quoting(set).with("known", joined(known, ", ")));
    }
    if (sets_.empty()) sets_ = known;
  }

  const std::vector<std::string>& sets() const { return sets_; }
  std::uint64_t next_seed() { return seeds_.next(); }

  /// `improve` is given a number of games, and returns how well it did.
  template <class Improve>
  void run(const std::string& set, Improve improve) const {
    for (int generation = 1; generation <= generations_; ++generation) {
      report(say(Phrase{"cli.tune.progress"}
                     .with("set", set)
                     .with("generation", generation)
                     .with("result", std::to_string(improve(games_)))));
    }
  }

 private:
  std::vector<std::string> sets_;
  int games_;
  int generations_;
  FastRandom seeds_;
};

std::string tune_tetro(const Arguments& arguments) {
  Course course{arguments, tetro::weight_sets(), 60};
  tetro::WeightBook book = tetro::built_in_weights();
  for (const std::string& set : course.sets()) {
    tetro::Tuner tuner{book, set, course.next_seed()};
    course.run(set, [&](int games) { return tuner.improve(games); });
  }
  return tetro::weights_text(book);
}

std::string tune_dragons(const Arguments& arguments) {
  using namespace dragons;
  Course course{arguments, {"all-out", "gentleman"}, 1'000};
  FastRandom random{course.next_seed()};
  Object file;
  for (const Movement movement : {Movement::all_out, Movement::gentleman}) {
    const std::string set{set_name(movement)};
    Weights weights = built_in_weights(movement);
    if (std::ranges::count(course.sets(), set) > 0) {
      course.run(set, [&](int games) { return improve(weights, movement, games, random); });
    }
    file.set(set, weights);
  }
  return json_text(file.done());
}

std::string tune_fleets(const Arguments& arguments) {
  Course course{arguments, {"doctrine", "prospects"}, 2'000};
  FastRandom random{course.next_seed()};
  fleets::Weights weights = fleets::built_in_weights();
  for (const std::string& set : course.sets()) {
    course.run(set, [&](int games) {
      return set == "doctrine" ? improve(weights.doctrine, games, random)
                               : fit_prospects(weights, games, random);
    });
  }
  return weights_text(weights);
}

}  // namespace

void tune(const Arguments& arguments) {
  const std::string game = lower_case(arguments.operand(0));
  if (game == "tetro") return print(tune_tetro(arguments));
  if (game == "dragons") return print(tune_dragons(arguments));
  if (game == "fleets") return print(tune_fleets(arguments));
  refuse(Phrase{"cli.tune"});
}

}  // namespace retro::cli

#pragma once

// What a game may add to the command line, from its folder `commands`.

#include "app/cli/arguments.hpp"
#include "app/cli/survey.hpp"
#include "core/chance.hpp"
#include "match/record.hpp"
#include "search/computer.hpp"

namespace retro::cli {

/// A part of `retro bench`.
struct Workload {
  std::string name;
  std::string unit;
  /// Returns the work done, which is the same in every build.
  std::function<std::uint64_t()> run;
};

/// The flags of `retro tune`.
class Course {
 public:
  Course(const Arguments& arguments, const std::vector<std::string>& known_sets, int usual_games);

  const std::vector<std::string>& sets() const { return sets_; }
  std::uint64_t next_seed() { return seeds_.next(); }
  /// `improve` is given a number of games, and returns how well it did.
  void run(const std::string& set, const std::function<double(int)>& improve) const;

 private:
  std::vector<std::string> sets_;
  int games_;
  int generations_;
  FastRandom seeds_;
};

/// Each part may be left out.
struct Extras {
  std::string game;
  std::vector<Command> commands{};
  /// Fits the computer's weights further, and gives its weights.json anew.
  std::string (*tune)(const Arguments& arguments) = nullptr;
  std::vector<Workload> (*workloads)() = nullptr;
  /// Players to measure the levels against, by name.
  std::map<std::string, Computer::Choose> baselines{};
  /// The move that submits a deck of `--decks`.
  std::string (*deck_move)(const Setup& setup, const std::string& source) = nullptr;
  /// The game's own table for `retro balance`, in place of wins by seat and option.
  Json (*balance)(Survey& survey, const Setup& setup, const Arguments& arguments) = nullptr;
  /// Options whose every mixture has a row there.
  std::vector<std::string> crossed_options{};
};

/// CMake writes it.
const std::vector<Extras>& all_extras();

/// That game's, if `has` holds of them. Otherwise a Problem, whose `games` are those of which it
/// does.
const Extras& extras_for(std::string_view game, const std::function<bool(const Extras&)>& has,
                         Phrase refusal);
const Extras& extras_with_decks(std::string_view game);

}  // namespace retro::cli

#include "app/cli/extras.hpp"
#include "app/cli/io.hpp"
#include "games/fleets/commands/balance.hpp"
#include "games/fleets/commands/strikes.hpp"
#include "games/fleets/rules/notation.hpp"
#include "games/fleets/training/deck_search.hpp"
#include "games/fleets/training/learning.hpp"
#include "games/fleets/training/training.hpp"

namespace retro::fleets {
namespace {

/// A ready-made deck's id, or a path.
DeckList playable_deck(const Content& content, const std::string& source) {
  if (const DeckList* list = ready_made(content, source)) return *list;
  const std::string bytes = cli::read_file(source, most_deck_list_bytes);
  try {
    const DeckList list = read_deck_list(content, bytes);
    if (const auto fault = fault_of_deck(content, list.cards)) refuse(*fault);
    return list;
  } catch (const Problem& problem) {
    refuse(Phrase{"cli.in-file"}.with("path", source).with("cause", problem.message()));
  }
}

void print_deck(const cli::Arguments& arguments) {
  const Content& content = built_in_content();
  const std::string text =
      deck_list_text(content, {"", playable_deck(content, arguments.required("DECK")).cards});
  cli::print(std::string_view{text}.substr(0, text.size() - 1));
}

std::string deck_move(const Setup& setup, const std::string& source) {
  const Content& content = content_under(setup.content());
  return move_text(content, {.verb = Verb::deck, .deck = playable_deck(content, source).cards});
}

void print_decks(const cli::Arguments& /*arguments*/) {
  for (const DeckList& list : built_in_content().decks) cli::print(list.title);
}

Json balance(cli::Survey& survey, const Setup& setup, const cli::Arguments& arguments) {
  const Options options = Fleets::options(setup);
  const Content& content = *options.content;
  std::vector<DeckList> decks{content.offered().begin(), content.offered().end()};
  if (const auto sources = arguments.text("--decks")) {
    decks.clear();
    for (const std::string_view part : split(*sources, ',')) {
      const std::string source{trimmed(part)};
      decks.push_back({source, playable_deck(content, source).cards});
    }
  }
  const Effort effort{.level = parse_level(survey.level()),
                      .percent = arguments.number("--percent", 1).value_or(100)};
  return balance_of(decks, options, effort, survey);
}

std::string tune(const cli::Arguments& arguments) {
  // `prospects` is the network.
  cli::Course course{arguments, {"doctrine", "prospects"}, 2'000};
  FastRandom random{course.next_seed()};
  Weights weights = built_in_weights();
  Learner learner{weights, random};
  for (const std::string& set : course.sets()) {
    course.run(set, [&](int games) {
      return set == "doctrine" ? improve(weights.doctrine, games, random) : learner.practise(games);
    });
  }
  return weights_text(weights);
}

void find_decks(const cli::Arguments& arguments) {
  cli::Course course{arguments, {"strength", "fairness"}, 60};
  const auto offered = built_in_content().offered();
  DeckSearch search{{offered.begin(), offered.end()}, course.next_seed()};
  for (const std::string& set : course.sets()) {
    const auto aim = set == "strength" ? DeckSearch::Aim::strength : DeckSearch::Aim::fairness;
    course.run(set, [&](int games) { return search.improve(aim, games); });
  }
  cli::print(search.text());
}

}  // namespace
}  // namespace retro::fleets

namespace retro::cli {

Extras fleets_extras() {
  return {.game = "fleets",
          .commands = {{"deck", fleets::print_deck, "DECK"},
                       {"decks", fleets::print_decks, ""},
                       {"strikes", fleets::print_strikes, "--each --seed"},
                       {"find-decks", fleets::find_decks, "--set --games --generations --seed"}},
          .tune = fleets::tune,
          .deck_move = fleets::deck_move,
          .balance = fleets::balance};
}

}  // namespace retro::cli

#include "app/cli/extras.hpp"
#include "app/cli/io.hpp"
#include "games/fleets/rules/notation.hpp"
#include "games/fleets/training/training.hpp"

namespace retro::fleets {
namespace {

/// A sample's name, or a path.
DeckList playable_deck(const Content& content, const std::string& source) {
  const auto sample = std::ranges::find(content.samples, lower_case(source), &DeckList::title);
  if (sample != content.samples.end()) return *sample;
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

std::string tune(const cli::Arguments& arguments) {
  cli::Course course{arguments, {"doctrine", "prospects"}, 2'000};
  FastRandom random{course.next_seed()};
  Weights weights = built_in_weights();
  for (const std::string& set : course.sets()) {
    course.run(set, [&](int games) {
      return set == "doctrine" ? improve(weights.doctrine, games, random)
                               : fit_prospects(weights, games, random);
    });
  }
  return weights_text(weights);
}

}  // namespace
}  // namespace retro::fleets

namespace retro::cli {

Extras fleets_extras() {
  return {.game = "fleets",
          .commands = {{"deck", fleets::print_deck, "DECK"}},
          .tune = fleets::tune,
          .deck_move = fleets::deck_move};
}

}  // namespace retro::cli

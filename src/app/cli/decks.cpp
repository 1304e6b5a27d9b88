// Deck lists on the command line.

#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "core/text.hpp"
#include "games/fleets/notation.hpp"

namespace retro::cli {
namespace {

/// A sample's name, or a path.
fleets::DeckList playable_deck(const fleets::Content& content, const std::string& source) {
  using namespace fleets;
  const auto sample = std::ranges::find(content.samples, lower_case(source), &DeckList::title);
  if (sample != content.samples.end()) return *sample;
  const std::string bytes = read_file(source, most_deck_list_bytes);
  try {
    const DeckList list = read_deck_list(content, bytes);
    if (const auto fault = fault_of_deck(content, list.cards)) refuse(*fault);
    return list;
  } catch (const Problem& problem) {
    refuse(Phrase{"cli.in-file"}.with("path", source).with("cause", problem.message()));
  }
}

}  // namespace

void deck(const Arguments& arguments) {
  using namespace fleets;
  const std::string text = deck_list_text(
      built_in_content(), {"", playable_deck(built_in_content(), arguments.operand(0)).cards});
  print(std::string_view{text}.substr(0, text.size() - 1));
}

std::vector<Entry> deck_moves(const Setup& setup, const std::string& sources) {
  using namespace fleets;
  const std::vector<std::string_view> list = split(sources, ',');
  if (setup.game().id != Fleets::info().id || list.size() != 2) refuse(Phrase{"cli.decks"});
  const Content& content = content_under(setup.pack());
  std::vector<Entry> moves(list.size());
  for (const Seat seat : {0, 1}) {
    const Move move{.verb = Verb::deck,
                    .deck = playable_deck(content, std::string{trimmed(list[seat])}).cards};
    moves[seat] = {Entry::Kind::move, seat, move_text(content, move)};
  }
  return moves;
}

}  // namespace retro::cli

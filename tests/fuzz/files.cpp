// Records and positions, deck lists and content packs.

#include "app/catalogue.hpp"
#include "app/pack_check.hpp"
#include "core/pack.hpp"
#include "core/text.hpp"
#include "fuzz/exercise.hpp"
#include "fuzz/targets.hpp"
#include "games/fleets/rules/decks.hpp"
#include "games/fleets/rules/notation.hpp"
#include "support/basics.hpp"

namespace retro::testing {
namespace {

/// Nothing if the input is refused, which must be in words.
template <class Read>
auto accepted(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Problem& problem) {
    expect(in_english(problem.cause()) != problem.cause().key(), "a refusal has words");
    return std::nullopt;
  }
}

void play_under(const Pack& pack, const GameInfo& game, FastRandom& random) {
  Setup setup{game};
  setup.set_pack(pack);
  setup.set_seats(game.fewest_seats + random.below(game.most_seats - game.fewest_seats + 1));
  for (const OptionInfo& option : game.options) {
    setup.set_option(option.key, random.one_of(setup.choices_of(option)));
  }
  const Terms terms{&rules_for(game.id), setup, std::vector<Player>(setup.seats()), "", "1", 0, {}};
  exercise({terms, Luck{"1"}}, random.below(60), random);
}

}  // namespace

bool fuzz_record(std::string_view input, Depth depth) {
  const auto match = accepted([&] { return open_record(parse_record(input)).match; });
  FastRandom random{hash_of(input)};
  if (match && depth == Depth::play) exercise(*match, random.below(12), random);
  return match.has_value();
}

bool fuzz_deck(std::string_view input, Depth depth) {
  using namespace fleets;
  const Content& content = built_in_content();
  const auto list = accepted([&] { return read_deck_list(content, input); });
  if (!list || depth == Depth::read) return list.has_value();
  const auto again =
      accepted([&] { return read_deck_list(content, deck_list_text(content, *list)); });
  expect(again && again->cards == list->cards, "an exported list reads as it was");
  if (fault_of_deck(content, list->cards)) return true;
  Match match = open_record(parse_record("retro 1\ngame fleets")).match;
  for (const Seat seat : {0, 1})
    play(match, seat, move_text(content, {.verb = Verb::deck, .deck = list->cards}));
  FastRandom random{hash_of(input)};
  exercise(match, 20, random);
  return true;
}

bool fuzz_pack(std::string_view input, Depth depth) {
  static const Json words = english_messages();
  if (!faults_in_pack(input, words).empty()) return false;
  if (depth == Depth::read) return true;
  FastRandom random{hash_of(input)};
  const Json whole = parse_pack(input);
  for (const Rules* rules : all_rules()) {
    const Pack& share = share_of(whole, rules->info());
    if (!share.is_empty()) play_under(share, rules->info(), random);
  }
  return true;
}

std::vector<std::string> record_seeds() {
  std::vector<std::string> seeds = sample_records();
  for (const Rules* rules : all_rules()) {
    const std::string lesson = project_file("assets/games/" + rules->info().id + "/lesson.txt");
    seeds.push_back(lesson.empty() ? "retro 1\ngame " + rules->info().id : lesson);
  }
  seeds.push_back(project_file("tests/games/dragons/records/timeout.txt"));
  seeds.emplace_back(
      "retro 1\ngame dragons\nrules 0\nreached 0 1 S7.1 s7.0\noffer-draw 0\nresign 1");
  return seeds;
}

std::vector<std::string> deck_seeds() {
  std::vector<std::string> seeds;
  for (const fleets::DeckList& list : fleets::sample_decks())
    seeds.push_back(deck_list_text(fleets::built_in_content(), list));
  seeds.insert(seeds.end(), {"Rush\n\nName;Menge;Art\nMars;1;\"a;\nb\"\nLAV;3;2,5\nTotal;4",
                             "Ships (2):\n•\t2x Destroyer\nHomeworld: Earth", "1,Mars\n2,Moon 1212",
                             "Mars, LAV x2 # fast"});
  return seeds;
}

std::vector<std::string> pack_seeds() {
  std::vector<std::string> seeds{project_file("tests/packs/house.json")};
  for (const Rules* rules : all_rules()) {
    const std::string& game = rules->info().id;
    if (rules->info().content().version->hash.empty()) continue;
    const Json content = own_content(rules->info().content());
    for (const auto& part : content.items()) {
      if (part.key() == "campaign") continue;
      const Json games = {{game, {{part.key(), part.value()}}}};
      seeds.push_back(json_text({{"retroPack", 1}, {"games", games}}));
    }
  }
  return seeds;
}

}  // namespace retro::testing

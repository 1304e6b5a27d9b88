#include <algorithm>

#include "core/json.hpp"
#include "games/fleets/rules/words.hpp"
#include "games/fleets/support.hpp"

using namespace retro;
using namespace retro::testing;
using namespace retro::fleets;

namespace {

Json cards_with(const std::string& pointer, const Json& value) {
  Json json = parse_json(project_file("assets/games/fleets/content.json"));
  json[Json::json_pointer{pointer}] = value;
  return json;
}

std::string problem_with(const std::string& pointer, const Json& value) {
  return problem_in([&] { read_content(json_text(cards_with(pointer, value))); });
}

}  // namespace

TEST_CASE("In English every card is titled by the name that deck lists know it by") {
  for (const Card& card : built_in_content().cards) CHECK(in_english(card.title) == card.name);
}

TEST_CASE("Fleets has 44 cards, which are never edited, because records name them") {
  const std::vector<Card>& cards = built_in_content().cards;
  const auto count = [&](Kind kind) {
    return static_cast<int>(std::ranges::count(cards, kind, &Card::kind));
  };
  CHECK(std::vector{count(Kind::homeworld), count(Kind::asset), count(Kind::ship),
                    count(Kind::upgrade)} == std::vector{3, 16, 11, 14});
  CHECK(Fleets::info().content().version->hash == "f62eadd919b5b1f9");
  for (const Card& card : cards) {
    for (const Phrase& line : card_lines(card))
      CHECK(in_english(line).find('{') == std::string::npos);
    for (const Phrase& line : card_lines(card)) CHECK(in_english(line) != line.key());
  }
}

TEST_CASE("A new card with known abilities plays without new code") {
  const Json card =
      parse_json(R"({"name": "Great Library", "kind": "upgrade", "cost": 1, "resistance": 1,
      "abilities": [{"does": "research", "amount": 3}, {"does": "fortify", "amount": 1}]})");
  const Content content = read_content(json_text(cards_with("/cards/-", card)));
  const State state =
      parse_position(Options{&content}, "| deck=lav,lav,lav ; earth ; great-library | ; mars");
  CHECK(!refusal(state, 0, parse_move(state, "research A1 3")));
  CHECK(resistance_at(state.field, {0, 0}) == 5);
}

TEST_CASE("A faulty card is refused with its place") {
  CHECK(problem_with("/cards/0/power", 4) == "");
  CHECK(problem_with("/cards/0/power", -1) ==
        "In cards 1: “power” must be a whole number from 0 to 12.");
  CHECK(problem_with("/cards/1/name", "EARTH")
            .starts_with("In cards 2: “EARTH” cannot be a card’s name."));
  CHECK(problem_with("/cards/1/track", {1, 2}) ==
        "In cards 2: “track” must be 4 costs from 1 to 12.");
  CHECK(problem_with("/cards/1/orbitals", {1, 0}) ==
        "In cards 2: “orbitals” must be 1 to 6 costs from 1 to 12.");
  CHECK(problem_with("/cards/2/facilities/0", "carrier") ==
        "In cards 3: “carrier” is not one of: fighter, corvette, frigate, cruiser.");
  CHECK(problem_with("/cards/0/abilities/0/does", "cloak")
            .starts_with("In cards 1: In abilities 1: “cloak” is not one of: guard"));
  CHECK(problem_with("/cards/0/abilities/0/does", "attack-limit")
            .ends_with("This kind of card cannot have the ability “attack-limit”."));
}

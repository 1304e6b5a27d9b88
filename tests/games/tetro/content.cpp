#include <set>

#include "core/json.hpp"
#include "games/tetro/rules/notation.hpp"
#include "games/tetro/rules/words.hpp"
#include "games/tetro/support.hpp"

using namespace retro;
using namespace retro::testing;
using namespace retro::tetro;

namespace {

std::string problem_with(const std::string& pointer, const Json& value) {
  Json json = parse_json(project_file("assets/games/tetro/content.json"));
  json[Json::json_pointer{pointer}] = value;
  return problem_in([&] { read_content(json_text(json)); });
}

}  // namespace

TEST_CASE("Released content is never edited, because records name it") {
  CHECK(tetro::Tetro::info().content().version->hash == "41aa19212ec1781e");
}

TEST_CASE("The deck has each pair of shapes once, and two wild cards") {
  const std::vector<Card>& cards = built_in_content().cards;
  CHECK(cards.size() == 30);
  CHECK(std::set(cards.begin(), cards.end()).size() == 8 * 7 / 2 + 1);
  CHECK(std::ranges::count(cards, wild) == 2);
}

TEST_CASE("The standard board is the agreed grid") {
  const Sheet& sheet = built_in_content().sides[0].sheet;
  std::vector<std::string> symbols;
  for (const Squares squares : sheet.symbols) symbols.push_back(squares_text(sheet, squares));
  std::vector<std::string> half_rows;
  for (const Squares squares : sheet.half_rows) half_rows.push_back(square_text(sheet, *squares));
  std::string worths;
  for (const Square square : sheet.meeples) worths += std::to_string(sheet.worth[square]);
  CHECK(std::vector{sheet.width, sheet.height, sheet.line} == std::vector{8, 13, 10});
  CHECK(symbols ==
        std::vector<std::string>{"d9", "b6", "d3 c7", "h9", "e6", "g5 c10", "a4 f8", "h3 a7"});
  CHECK(half_rows == std::vector<std::string>{"a1", "e1", "e3", "a6", "e6", "e7", "a9"});
  CHECK(squares_text(sheet, sheet.gold) == "f12 a13 d13 h13");
  CHECK(squares_text(sheet, sheet.meeples) == "c2 f4 d5 g7 b8 f10");
  CHECK(worths == "223334");
  CHECK((sheet.gifts | sheet.traps).empty());
}

TEST_CASE("The advanced side has 4 gifts, traps, and a symbol for every shape") {
  const Sheet& sheet = built_in_content().sides[1].sheet;
  CHECK(sheet.gifts.size() == 4);
  CHECK(sheet.traps.size() == 4);
  CHECK(sheet.gold.size() == 4);
  CHECK(std::ranges::none_of(sheet.symbols, &Squares::empty));
}

TEST_CASE("Every objective and demand has its words") {
  std::vector<Phrase> phrases;
  for (const Objective& objective : built_in_content().objectives) {
    phrases.insert(phrases.end(), {objective_name(objective), objective_rule(objective)});
  }
  for (const CampaignLevel& level : built_in_content().levels) {
    for (const Demand& demand : level.demands) phrases.push_back(demand_name(demand));
  }
  for (const Phrase& phrase : phrases) {
    CAPTURE(in_english(phrase));
    CHECK(in_english(phrase).find_first_of(".{") == std::string::npos);
  }
}

TEST_CASE("Faulty content is refused with its place") {
  CHECK(problem_with("/rounds", 24) == "");
  CHECK(problem_with("/rounds", 31) == "In cards: There are fewer cards than rounds.");
  CHECK(problem_with("/copies", 0) == "“copies” must be a whole number from 1 to 9.");
  CHECK(problem_with("/shapes/1/letter", "D")
            .starts_with("In shapes 2: “D” cannot be a shape’s letter."));
  CHECK(problem_with("/shapes/2/rows", {"#.", ".#"})
            .starts_with("In shapes 3: A shape is up to 4 rows"));
  CHECK(problem_with("/cards/0", "D/D").starts_with("In cards: “D/D” is not a card."));
  CHECK(problem_with("/boards/standard/1", "|...|") ==
        "In boards standard: The row “|...|” must have 8 squares, with | or * on each side.");
  CHECK(problem_with("/boards/advanced/1", "|...#....|") ==
        "In boards advanced: “#” is no mark of a board.");
  CHECK(problem_with("/boards/standard/3", "|........|")
            .starts_with("In boards standard: A board needs one green line"));
  CHECK(problem_with("/objectives/1/id", "half-rows")
            .starts_with("In objectives 2: “half-rows” cannot be an id."));
  CHECK(problem_with("/objectives/0/terms/0/per", 0) ==
        "In objectives 1: In terms 1: “per” must be a whole number from 1 to 99.");
  CHECK(problem_with("/objectives/0/terms/0/count", "points")
            .ends_with("An objective cannot count points, since it is part of them."));
  CHECK(problem_with("/objectives/2/terms/0/columns", "dz")
            .ends_with("“dz” are not the letters of columns."));
  CHECK(problem_with("/campaign/levels/4/demands/1/count", "towers")
            .starts_with(
                "In campaign: In levels 5: In demands 2: “towers” is not one of: points, coins"));
}

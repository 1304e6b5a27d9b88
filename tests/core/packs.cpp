#include "app/catalogue.hpp"
#include "app/pack_check.hpp"
#include "core/pack.hpp"
#include "core/text.hpp"
#include "games/fleets/support.hpp"
#include "games/tetro/support.hpp"
#include "search/advice.hpp"
#include "support/trials.hpp"

namespace retro::testing {
namespace {

std::string house() { return project_file("tests/packs/house.json"); }

std::vector<std::string> faults_in(const std::string& text) {
  const std::vector<Phrase> faults = faults_in_pack(text, english_messages());
  std::vector<std::string> words(faults.size());
  std::ranges::transform(faults, words.begin(),
                         [](const Phrase& fault) { return in_english(fault); });
  return words;
}

Match under_house(const std::string& game, const std::string& lines = "") {
  return open_record(parse_record("retro 1\ngame " + game + "\npack " +
                                  json_text(parse_json(house())) + "\n" + lines))
      .match;
}

}  // namespace

TEST_CASE("A sound pack has no faults, and neither has an empty one") {
  CHECK(faults_in(house()).empty());
  CHECK(faults_in("\xEF\xBB\xBF" + project_file("shell/pack.json")).empty());
}

TEST_CASE("A pack's fields and ids may be in any letter case, but not in two") {
  const Json shouted = parse_pack(
      R"({"RETROPACK": 1, "Games": {"ROGUES": {"Scenarios": [{"ID": "Annex", "mostofatype": 1}]}},
                                      "TEXT": {"Tetro.Shape.d": "Brick"}})");
  CHECK(share_of(shouted, rules_for("rogues").info()).content ==
        parse_json(R"({"scenarios": [{"id": "annex", "mostOfAType": 1}]})"));
  CHECK(share_of(shouted, rules_for("tetro").info()).wording ==
        parse_json(R"({"tetro.shape.D": "Brick"})"));
  CHECK(faults_in(R"({"retroPack": 1, "text": {"menu": "a", "Menu": "b"}})")[0].starts_with(
      "“Menu”"));
}

TEST_CASE("Each of a pack's faults is named with its place") {
  const std::vector<std::string> faults = faults_in(R"({"retroPack": 1, "txt": {},
    "games": {
      "chess": {}, "dragons": {"board": []},
      "fleets": {"deckSize": 20},
      "rogues": {"upgrades": [{"id": "wings", "effect": "armour"}]},
      "tetro": {"copies": 0, "objectives": [{"id": "a", "terms": []}, {"id": "B"}]}},
    "text": {"dragon.title": "x", "end.resigned": "{who} left.", "menu": 3, "rogues.name.wings": "Wings"}})");
  const std::vector<std::string> starts{
      "“txt” does not belong here.",
      "In games chess: There is no game “chess”.",
      "In games dragons: This game has no boards or cards to replace.",
      "In games fleets: In decks earth: ",
      "In games fleets: In decks jupiter: ",
      "In games fleets: In decks mars: ",
      "In games rogues: The pack’s text needs an entry for “rogues.card.wings”.",
      "In games tetro: “copies” must be a whole number from 1 to 9.",
      "In games tetro: In objectives 1: ",
      "In games tetro: In objectives 2: ",
      "In text dragon.title: Nothing uses this key.",
      "In text end.resigned: Nothing is filled in for {who} here.",
      "In text menu: The field “menu” is missing, or of the wrong type."};
  REQUIRE(faults.size() == starts.size());
  for (std::size_t at = 0; at < starts.size(); ++at)
    CHECK(faults[at].substr(0, starts[at].size()) == starts[at]);
}

TEST_CASE("What is no pack at all is refused with the cause") {
  using Lines = std::vector<std::string>;
  CHECK(faults_in("{\n\"retroPack\": 1,\n}") == Lines{"At line 3: This is not valid JSON."});
  CHECK(faults_in(R"({"retroPack": 1, "games": {"rogues": {"scenarios": [{"mostOfType": 1}]}}})")[0]
            .starts_with("In games rogues: In scenarios 1: “mostOfType” does not belong"));
  CHECK(faults_in("[]") == Lines{"A pack is a JSON object with the field \"retroPack\": 2."});
  CHECK(faults_in(R"({"retroPack": 3})") ==
        Lines{"This pack needs a newer version of Retro Tabletop."});
  CHECK(faults_in(std::string(100'000, '[')) == Lines{"This JSON may be nested 16 deep at most."});
  CHECK(faults_in(std::string(500'001, ' ')) == Lines{"A pack may have 500 kB at most."});
  CHECK(faults_in(R"({"retroPack": 1, "games": {"tetro": {"campaign": {}}}})")[0].find(
            "keeps its own") != std::string::npos);
}

TEST_CASE(
    "A pack's fault names its place as the file spells it, and a wrong encoding by its line") {
  CHECK(faults_in(R"({"retroPack": 1, "Text": {"Dragon.Title": "a"}})")[0] ==
        "In Text Dragon.Title: Nothing uses this key.");
  for (const char* name : {"M\xF6we", "M\uFFFDwe"})
    CHECK(faults_in(std::string{"{\"retroPack\": 1,\n\"name\": \""} + name + "\"}")[0].starts_with(
        "At line 2: This is not UTF-8"));
}

TEST_CASE("A record carries its game's share of the pack, and needs nothing else") {
  const std::string record = record_text(record_of(under_house("tetro")));
  CHECK(record.find("Block Party #1") != std::string::npos);
  CHECK(record.find("Orbit Wyrms") == std::string::npos);
  const Match again = open_record(parse_record(record)).match;
  CHECK(record_text(record_of(again)) == record);
  CHECK(tetro::Tetro::options(again.terms().setup).sheet().width == 10);
  CHECK(problem_in([] { open_record(parse_record("retro 1\ngame tetro\npack 12ab")); }) ==
        "At line 3: This match needs the content pack “12ab”, which did not come with it.");
}

TEST_CASE("The campaign keeps its own board under a pack") {
  CHECK(tetro::Tetro::options(under_house("tetro", "seats 1\noption level 1").terms().setup)
            .sheet()
            .width == 8);
}

TEST_CASE("A pack's scenarios are the option's choices") {
  CHECK(under_house("rogues").terms().setup.option("scenario") == "annex");
  CHECK(problem_in([] {
          under_house("rogues", "option scenario foundry");
        }).ends_with("Choose from: annex."));
}

TEST_CASE("The games conform under a pack, and their computers finish them") {
  CHECK_NOTHROW(trials_for("tetro").play_one(under_house("tetro").terms().setup, 3, 1, "1"));
  CHECK_NOTHROW(trials_for("fleets").play_one(under_house("fleets").terms().setup, 10, 1, "1"));
  for (const char* game : {"tetro", "fleets", "rogues"}) {
    Match match = under_house(game);
    while (!match.now().outcome && match.now().moves_made < 3'000) {
      const Seat seat = match.actors().first();
      play(match, seat,
           listing_for(game).computer->choose(match.terms().setup, match.now().position->view(seat),
                                              seat, {Level::medium}));
    }
    CHECK(match.now().outcome);
  }
}

TEST_CASE("A pack may still replace every message that its format was released with") {
  CHECK(faults_in(project_file("tests/packs/every-word.json")) == std::vector<std::string>{});
}

TEST_CASE("A page leaves the share of another game to that game's own module") {
  const std::string pack =
      R"({"retroPack": 1, "games": {"chess": {"x": 1}}, "text": {"chess.title": "a"}})";
  CHECK(faults_in_pack(pack, english_messages(), {"chess"}).empty());
  CHECK(faults_in_pack(pack, english_messages()).size() == 2);
}

}  // namespace retro::testing

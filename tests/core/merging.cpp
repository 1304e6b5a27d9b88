// Packs of format 2, which add to the content.

#include "core/merging.hpp"

#include "app/catalogue.hpp"
#include "app/pack_check.hpp"
#include "core/pack.hpp"
#include "games/fleets/support.hpp"
#include "games/rogues/rules/words.hpp"
#include "games/tetro/support.hpp"
#include "support/trials.hpp"

namespace retro::testing {
namespace {

Json additions() { return parse_json(project_file("tests/packs/additions.json")); }

Setup setup_under(const Json& pack, const std::string& game, const std::string& lines = "") {
  const std::string record = "retro 1\ngame " + game + "\npack " + json_text(pack) + "\n" + lines;
  return open_record(parse_record(record)).match.terms().setup;
}

/// Of the pack of additions, with one value set.
std::vector<std::string> faults_with(const std::string& pointer, const std::string& value) {
  Json pack = additions();
  pack[Json::json_pointer{pointer}] = parse_json(value);
  return names_of(faults_in_pack(json_text(pack), english_messages()),
                  [](const Phrase& fault) { return in_english(fault); });
}

std::vector<std::string> choices_in(const Setup& setup, const std::string& key) {
  return setup.choices_of(*std::ranges::find(setup.game().options, key, &OptionInfo::key));
}

using Ids = std::vector<std::string>;

}  // namespace

TEST_CASE("An entry is added, changed in the fields given, or removed") {
  Json content = parse_json(
      R"({"size": 1, "deck": ["a"], "boss": {"move": 1, "turn": 2}, "sides": {"x": [1], "y": [2]},
    "cards": [{"name": "Big Ship", "cost": 1, "list": [1, 2], "extra": 1}, {"name": "B"}, {"name": "C"}]})");
  merge_into(
      content,
      parse_json(R"({"deck": ["b"], "boss": {"move": 5}, "sides": {"X": {"remove": true}, "z": [3]},
    "cards": [{"name": "D", "cost": 4}, {"name": "b", "remove": true}, {"id": "big-ship", "list": [3], "extra": null}]})"));
  CHECK(
      content ==
      parse_json(
          R"({"size": 1, "deck": ["b"], "boss": {"move": 5, "turn": 2}, "sides": {"y": [2], "z": [3]},
    "cards": [{"name": "Big Ship", "cost": 1, "list": [3]}, {"name": "C"}, {"name": "D", "cost": 4}]})"));
}

TEST_CASE("A fault in a pack of additions is placed by its entry's name") {
  CHECK(faults_with("/name", "\"Sound\"").empty());
  const std::map<std::pair<std::string, std::string>, std::string> faults{
      {{"/games/fleets/cards/0/cost", "13"}, "In games fleets: In cards Lancer: “cost” must be"},
      {{"/games/fleets/cards/2/id", "\"lava\""},
       "In games fleets: In cards lava: There is nothing"},
      {{"/games/fleets/cards/1/name", "\"LANCER\""},
       "In games fleets: In cards LANCER: Two entries"},
      {{"/games/fleets/decks/venus/1", "\"Lancer\""},
       "In games fleets: In decks venus: A deck has 30"},
      {{"/games/tetro/boards/wide", R"(["|....|", "======", "|....|", "|....|", "|....|"])"},
       "In games tetro: In boards wide: The objective Downtown counts column e"},
      {{"/games/tetro/campaign/levels/0/board", "\"tall\""},
       "In games tetro: In campaign: In levels sprint: “tall” is not"},
      {{"/games/rogues/missions/0/plan/3", "\"|1^ 1^ 1^|\""},
       "In games rogues: In missions closet: There is no Rogue left for “c1”"},
      {{"/games/rogues/missions/0/plan/3", "\"|.. 2^ ..|\""},
       "In games rogues: In missions closet: The start square “b1”"},
      {{"/games/rogues/missions/0/plan/4", "\"+--+--+--+\""},
       "In games rogues: In missions closet: The floor has no door"},
      {{"/games/rogues/missions/0/cast/0", "\"bossbot\""},
       "In games rogues: In missions closet: The first of the cast"},
      {{"/games/rogues/missions/0/starRounds", "[2]"},
       "In games rogues: In missions closet: The stars need two"},
      {{"/games/dragons", R"({"board": []})"}, "In games dragons: This game has no boards"}};
  for (const auto& [change, start] : faults) {
    const std::vector<std::string> found = faults_with(change.first, change.second);
    REQUIRE(!found.empty());
    CHECK(found[0].substr(0, start.size()) == start);
  }
}

TEST_CASE("A pack adds a card and a deck to Fleets, and leaves the rest") {
  const fleets::Content& content =
      fleets::content_under(setup_under(additions(), "fleets").content());
  CHECK(content.cards.size() == 44);
  CHECK(!content.find("University"));
  const fleets::Card& battleship = content[card_named(content, "battleship")];
  CHECK((battleship.name == "Battleship" && battleship.cost == 7 && battleship.armor == 4));
  CHECK(content.offered()[0].name == Phrase{"fleets.deck.venus"});
  CHECK(content.offered()[0].plan == Phrase{"fleets.deck.venus.plan"});
  CHECK(ready_made(content, "mars-armada") != nullptr);
  CHECK(ready_made(content, "jupiter") == nullptr);
}

TEST_CASE("A pack of either format may have many decks, and none shows a key for want of words") {
  for (const int format : {1, 2}) {
    Json pack{{"retroPack", format}, {"text", {{"fleets.sample.deck 7", "Worded."}}}};
    for (int deck = 0; deck < 40; ++deck)
      pack["games"]["fleets"]["decks"]["deck " + std::to_string(deck)] = Ids{"Mars", "30x LAV"};
    CHECK(faults_in_pack(json_text(pack), english_messages()).empty());
    const fleets::Content& content = fleets::content_under(setup_under(pack, "fleets").content());
    CHECK(content.offered().size() == (format == 1 ? 40 : 46));
    CHECK(ready_made(content, "deck 7")->plan == Phrase{"fleets.sample.deck 7"});
    CHECK(in_english(ready_made(content, "deck 8")->plan).empty());
    CHECK(in_english(ready_made(content, "deck 8")->name) == (format == 1 ? "Mars" : "deck 8"));
  }
}

TEST_CASE("Added boards and floors are choices after ours") {
  CHECK(choices_in(setup_under(additions(), "tetro"), "side") ==
        Ids{"standard", "advanced", "wide"});
  CHECK(
      tetro::Tetro::options(setup_under(additions(), "tetro", "option side wide")).sheet().width ==
      10);
  CHECK(choices_in(setup_under(additions(), "rogues"), "scenario") ==
        Ids{"deadly-spiral", "first-shift", "foundry", "annex"});
}

TEST_CASE("A third board of format 1 can be chosen, and a faulty one still does no harm") {
  Json pack = parse_json(project_file("tests/packs/house.json"));
  Json& boards = pack["games"]["tetro"]["boards"];
  boards["third"] = boards["advanced"];
  boards["broken"] = 3;
  CHECK(faults_in_pack(json_text(pack), english_messages()).empty());
  CHECK(!tetro::Tetro::options(setup_under(pack, "tetro", "option side third"))
             .sheet()
             .gifts.empty());
  CHECK(problem_in([&] {
          setup_under(pack, "tetro", "option side broken");
        }).find("is not one of") != std::string::npos);
}

TEST_CASE("A pack's levels follow ours, and are played with its content") {
  const std::string lines = "seats 1\noption level 13";
  for (const auto& [game, title] :
       {std::pair{"tetro", "tetro.level.sprint"}, {"rogues", "rogues.option.scenario.closet"}}) {
    const Setup setup = setup_under(additions(), game, lines);
    const PackLevels levels = rules_for(game).pack_levels(setup.content());
    REQUIRE(levels.size() == 1);
    CHECK(levels.at(13).title == Phrase{title});
    CHECK_NOTHROW(trials_for(game).play_one(setup, 3, 1, "1"));
  }
  CHECK(tetro::Tetro::options(setup_under(additions(), "tetro", lines)).sheet().width == 10);
  CHECK(rogues::Rogues::options(setup_under(additions(), "rogues", lines)).scenario->floor.size() ==
        6);
}

TEST_CASE("An added Rogue borrows a picture, and the Bossbot keeps its own") {
  const rogues::Content& content =
      rogues::content_under(setup_under(additions(), "rogues").content());
  CHECK(rogue_picture(content, index_of(content.rogues, "zapbot")) == "zapbot|servobot");
  CHECK(rogue_picture(content, index_of(content.rogues, "bossbot")) == "bossbot");
}

}  // namespace retro::testing

// The puzzles, the missions and the daily floors.

#include <set>

#include "app/catalogue.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "games/rogues/computer/roundup.hpp"
#include "games/rogues/support.hpp"
#include "games/rogues/training/roundups.hpp"

namespace retro::rogues {
namespace {

/// Plays each through the rules, and tries every program of one in `every`.
void check_roundups(std::size_t every) {
  const Json puzzles = parse_json(testing::project_file("assets/games/rogues/puzzles.json"));
  CHECK(puzzles.size() >= 36);
  std::pair<int, int> hardest;
  for (std::size_t at = 0; at < puzzles.size(); ++at) {
    const Json& puzzle = puzzles[at];
    CAPTURE(at);
    Match match = rogues_match("seats 1\noption timer off\noption scenario " +
                               text_at(field(puzzle, "options"), "scenario") + "\nposition " +
                               text_at(puzzle, "position"));
    const Options options = Rogues::options(match.terms().setup);
    const auto now = [&] { return parse_position(options, match.now().position->text()); };
    const State start = now();
    for (const std::string& text : texts_at(puzzle, "moves")) {
      match.enact(
          {Entry::Kind::chance, 0, joined(Roundup::luck_for(now(), parse_move(now(), text)), " ")});
      testing::play(match, 0, text);
    }
    CHECK(start.rogues_left() - now().rogues_left() == int_at(puzzle, "goal"));
    if (at % every != 0) continue;
    const Census census = try_every_program(start);
    CHECK(census.most == int_at(puzzle, "goal"));
    const std::pair difficulty{census.most, census.programs / census.solutions};
    CHECK(std::exchange(hardest, difficulty) <= difficulty);
  }
}

Outcome end_of(const std::string& lines) {
  return rogues_match("seats 1\noption timer off\n" + lines).now().outcome.value();
}

}  // namespace

TEST_CASE("A program is worth what its best answers catch") {
  // A shove to the left sinks the Servobot, and one ahead or to the right does not.
  const Shop shop{".. () ../t> S^ ../.. .. V^"};
  const auto worth = [&](const char* text) {
    return Roundup::worth(shop.state, parse_move(shop.state, text));
  };
  CHECK(worth("run shove") == 1);
  CHECK(worth("run f1") == 0);
  const State asked = Roundup::after(shop.state, parse_move(shop.state, "run shove"));
  CHECK(move_text(asked, Roundup::best(asked).value()) == "shove left");
}

TEST_CASE("Rogues' puzzles can be solved", "[slow]") { check_roundups(100); }

TEST_CASE("Every Rogues puzzle is proved, and is no easier than the last", "[.long]") {
  check_roundups(1);
}

TEST_CASE("Each mission has a floor of its own, and can be won with three stars") {
  REQUIRE(campaign_missions().size() == 12);
  std::set<std::string> floors;
  for (int level = 1; level <= 12; ++level) {
    CAPTURE(level);
    const Floor& floor = campaign_missions()[level - 1].scenario.floor;
    CHECK(floor.shut_in() == nowhere);
    floors.insert(floor.pits().to_string());
    const std::string name = (level < 10 ? "0" : "") + std::to_string(level);
    const Match match =
        open_record(parse_record(testing::project_file("tests/frozen/4/mission-" + name + ".txt")))
            .match;
    CHECK(match.terms().setup.option("level") == std::to_string(level));
    CHECK(match.now().outcome.value().scores == std::vector{3});
    CHECK_FALSE(match.terms().setup.allows_undo());
  }
  CHECK(floors.size() == 12);
  CHECK(rogues_match("").terms().setup.allows_undo());
}

TEST_CASE("A mission's stars go by the round in which it is cleared") {
  // The first gives three stars up to round 2, and two up to round 4.
  const auto stars_in = [](int round) {
    return end_of("option level 1\nposition round=" + std::to_string(round) +
                  " servobot1=b3.n | treadbot=b4.s\n0 run f1")
        .scores.at(0);
  };
  CHECK(stars_in(2) == 3);
  CHECK(stars_in(3) == 2);
  CHECK(stars_in(4) == 2);
  CHECK(stars_in(5) == 1);
  CHECK(end_of("option level 1\nposition catastrophes=2 servobot1=b3.n | treadbot=b4.s\nchance "
               "catastrophe\n0 run")
            .scores.at(0) == 0);
}

TEST_CASE("A mission that does not exist, or with another floor, is refused") {
  const auto fault_of = [](const std::string& lines) {
    return testing::problem_in([&] { rogues_match(lines); });
  };
  CHECK(fault_of("seats 1\noption level 13").ends_with("The campaign has the missions 1 to 12."));
  CHECK(fault_of("seats 2\noption level 1").ends_with("A mission has 1 seat, not 2."));
  CHECK(fault_of("seats 1\noption level 1\noption bossbot on").ends_with("the option “bossbot”."));
}

TEST_CASE("Each date has a floor that can be played, and they differ") {
  std::set<std::string> positions;
  for (int year = 2026; year < 2126; ++year) {
    const Match match = rogues_match("seats 1\noption daily " + std::to_string(year) + "-03-04");
    const Options options = Rogues::options(match.terms().setup);
    const State state = parse_position(options, match.now().position->text());
    CHECK(state.rogues_left() == 4);
    CHECK(state.floor().crates().size() < state.floor().pits().count());
    CHECK(has_own_squares(state));
    positions.insert(state.floor().pits().to_string() + position_text(state));
  }
  CHECK(positions.size() > 95);
}

}  // namespace retro::rogues

// The scorepad, the objectives and the tie-breaks, on boards small enough to count by eye.

#include "core/json.hpp"
#include "games/tetro/support.hpp"

using namespace retro;
using namespace retro::testing;

namespace {

Outcome end_of(const Match& match) {
  REQUIRE(match.now().outcome);
  return *match.now().outcome;
}

int line_of(const Outcome& outcome, const std::string& name) {
  const auto line =
      std::ranges::find(outcome.scorepad, Phrase{"tetro.pad." + name}, &ScoreLine::label);
  REQUIRE(line != outcome.scorepad.end());
  return line->values[0];
}

int scored(const std::string& name, const std::string& pieces) {
  return line_of(end_of(solo_at("round=end", board_with(pieces) + " coins=7")), name);
}

int objective(const std::string& id, const std::string& pieces) {
  return line_of(end_of(tetro_match("seats 1\nposition round=end | objective=" + id + " " +
                                    board_with(pieces))),
                 "objective");
}

Outcome between(const std::string& seats, int count = 2) {
  return end_of(tetro_match("seats " + std::to_string(count) +
                            "\noption objectives off\nposition round=end | " + seats));
}

}  // namespace

TEST_CASE("A coin is a point") { CHECK(scored("coins", "") == 7); }

TEST_CASE("Each column with a square above the line is a point, supported or not") {
  CHECK(scored("columns", "I a7 a8 a9 a10") == 0);
  CHECK(scored("columns", "R a11 a12 a13") == 1);
  CHECK(scored("columns", "L a10 a11 b11 c11") == 3);
  CHECK(scored("columns", "L a10 a11 b11 c11, P h11") == 4);
}

TEST_CASE("Each covered gold square is 2 points") {
  CHECK(scored("gold", "D b13 c13") == 0);
  CHECK(scored("gold", "I a13 b13 c13 d13") == 4);
  CHECK(scored("gold", "I a13 b13 c13 d13, D f12 g12, P h13") == 8);
}

TEST_CASE("Visible Meeple People score their numbers, 17 in all") {
  CHECK(scored("meeples", "") == 17);
  CHECK(line_of(end_of(solo_at("round=end", "", "advanced")), "meeples") == 17);
  CHECK(scored("meeples", "D c1 c2") == 17 - 2);
  CHECK(scored("meeples", "R d4 d5 d6, D f10 g10") == 17 - 3 - 4);
  CHECK(scored("meeples", "R b3 c3 d3") == 17);
}

TEST_CASE("The total adds up every line") {
  const Outcome outcome =
      end_of(tetro_match("seats 1\nposition round=end | coins=7 objective=skyline " +
                         board_with("D c1 c2, I a13 b13 c13 d13")));
  CHECK(line_of(outcome, "total") == 7 + 4 + 4 + 15 + 2);
  CHECK(outcome.scores == std::vector{32});
}

TEST_CASE("Bricklayer scores 4 for every 2 half rows") {
  const std::string three = "I a1 b1 c1 d1, I e3 f3 g3 h3, I a6 b6 c6 d6";
  CHECK(objective("half-rows", "I a1 b1 c1 d1, I a3 b3 c3 d3") == 0);
  CHECK(objective("half-rows", three) == 4);
  CHECK(objective("half-rows", three + ", I a9 b9 c9 d9") == 8);
}

TEST_CASE("Matchmaker scores 2 for every 2 matched symbols") {
  const std::string three = "V c3 d3 d4, L h3 h2 h1 g1, R a6 b6 c6";
  CHECK(objective("symbols", three + ", D e6 f6") == 2);
  CHECK(objective("symbols", three + ", O e6 f6 e7 f7") == 4);
}

TEST_CASE("Downtown scores each piece in the centre columns below the line") {
  CHECK(objective("centre", "I a1 b1 c1 d1, D d3 e3, V e10 e11 f11") == 3);
  CHECK(objective("centre", "D f1 g1, R a1 b1 c1, R d11 d12 d13, P d7") == 0);
}

TEST_CASE("Outskirts scores each piece in the outer columns below the line") {
  CHECK(objective("edges", "I a1 a2 a3 a4, D g1 h1, R h10 h11 h12") == 3);
  CHECK(objective("edges", "D b1 c1, R g1 g2 g3, R a11 a12 a13, P h7") == 0);
}

TEST_CASE("Safe houses scores 2 for each visible Meeple with pieces on all four sides") {
  const std::string three_sides = "I a1 b1 c1 d1, D a2 b2, O d2 e2 d3 e3";
  CHECK(objective("shelter", three_sides) == 0);
  CHECK(objective("shelter", three_sides + ", R a3 b3 c3") == 2);
  CHECK(objective("shelter", three_sides + ", P c3") == 2);
  CHECK(objective("shelter", three_sides + ", R c2 c3 c4") == 0);
}

TEST_CASE("Skyline scores 2 for each piece wholly above the line") {
  CHECK(objective("skyline", "I a11 b11 c11 d11, D a12 a13") == 4);
  CHECK(objective("skyline", "R h10 h11 h12, P a11") == 0);
}

TEST_CASE("Fresh air scores every 2 bare squares below the line, printed ones included") {
  CHECK(objective("gaps", "") == 80 / 2);
  CHECK(objective("gaps", "I a1 b1 c1 d1, R h10 h11 h12") == 75 / 2);
  CHECK(objective("gaps", "I a1 b1 c1 d1, R h10 h11 h12, P e1, D a2 a3") == 72 / 2);
}

TEST_CASE("Rooftops scores every 4 squares above the line, and each gold square") {
  CHECK(objective("rooftops", "I b10 b11 b12 b13") == 0);
  CHECK(objective("rooftops", "I b10 b11 b12 b13, P c11") == 1);
  CHECK(objective("rooftops", "I a13 b13 c13 d13, R f12 g12 h12") == 7 / 4 + 3);
}

TEST_CASE("The highest score wins, then coins, then gold, and then the win is shared") {
  const auto result = [](const Outcome& outcome) {
    return json_text(outcome.winners) + " " + outcome.reason.key();
  };
  const std::string two_columns = board_with("D b11 c11");
  const std::string three_columns = board_with("R b11 c11 d11");
  const std::string gold_and_column = board_with("D a12 a13");
  CHECK(result(between("coins=5 | coins=4 " + two_columns)) == "[1] tetro.end.points");
  // 5 + 17 against 2 + 1 + 2 + 17: coins come before gold.
  CHECK(result(between("coins=5 | coins=2 " + gold_and_column)) == "[0] tetro.end.coins");
  CHECK(result(between("coins=2 " + three_columns + " | coins=2 " + gold_and_column)) ==
        "[1] tetro.end.gold");
  CHECK(result(between("coins=2 | coins=1 | coins=2", 3)) == "[0,2] tetro.end.shared");
  // The seat with the most coins is not among those who are level.
  CHECK(result(between("coins=3 " + three_columns + " | coins=5 | coins=4 " + two_columns, 3)) ==
        "[2] tetro.end.coins");
}

TEST_CASE("When a seat resigns, the best of the others wins") {
  Match match = tetro_match(
      "seats 3\noption objectives off\nposition round=9 | coins=9 | coins=2 | coins=3\nresign 0");
  CHECK(end_of(match).winners == SeatSet::of(2));
  CHECK(end_of(tetro_match("seats 1\nresign 0")).winners.empty());
}

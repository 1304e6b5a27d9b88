// Each level at its thresholds, and the lives between levels.

#include "games/tetro/support.hpp"

using namespace retro;
using namespace retro::testing;

namespace {

/// A sign for each demand in the rulebook's order, points first. From level 9 the objective is
/// Skyline.
std::string verdict(int level, int coins, const std::string& pieces) {
  const Match match = tetro_match("seats 1\noption level " + std::to_string(level) +
                                  "\nposition round=end | coins=" + std::to_string(coins) + " " +
                                  board_with(pieces) + (level >= 9 ? " objective=skyline" : ""));
  REQUIRE(match.now().outcome);
  std::string signs;
  for (const Phrase& note : match.now().outcome->notes) {
    if (note.key().starts_with("tetro.demand"))
      signs += note.key().starts_with("tetro.demand.met") ? '+' : '-';
  }
  CHECK(match.now().outcome->winners.contains(0) == (signs.find('-') == std::string::npos));
  return signs;
}

// The Meeple People are worth 17 on top of what each of these scores.
const std::string six_columns = "I a11 b11 c11 d11, D e11 f11";
const std::string seven_columns = "I a11 b11 c11 d11, R e11 f11 g11";
const std::string eight_columns = seven_columns + ", D h10 h11";
/// 8 columns and 4 gold squares make 16. Its 3 pieces make 6 more with Skyline.
const std::string whole_top = "I a13 b13 c13 d13, L e12 f12 g12 g13, D h12 h13";

const std::string on_a_two = ", S b2 c2 c3 d3";
const std::string on_both_twos = on_a_two + ", T e4 f4 g4 f5";
/// Two half rows.
const std::string full_row = ", I a1 b1 c1 d1, D e1 f1, O g1 h1 g2 h2";
const std::string third_half_row = ", I a6 b6 c6 d6";
const std::string second_full_row = third_half_row + ", R e6 f6 g6, V h6 h5 g5";

Standing after(std::string_view results) {
  std::vector<bool> passes;
  for (const char sign : results) passes.push_back(sign == '+');
  return standing_after(tetro::Tetro::campaign(), passes);
}

}  // namespace

TEST_CASE("Level 1 asks for 32 points, and one pair of colours in two separate places") {
  const std::string pair = "D a1 b1, O a2 b2 a3 b3";
  CHECK(verdict(1, 15, pair + ", D g1 h1, O g2 h2 g3 h3") == "++");
  CHECK(verdict(1, 14, pair + ", D g1 h1, O g2 h2 g3 h3") == "-+");
  CHECK(verdict(1, 15, pair + ", D g1 h1, R h2 h3 h4") == "+-");
  // Sharing the O; touching the first pair; and meeting only at a corner.
  CHECK(verdict(1, 15, pair + ", D a4 b4") == "+-");
  CHECK(verdict(1, 15, pair + ", D a4 b4, O a5 b5 a6 b6") == "+-");
  CHECK(verdict(1, 15, pair + ", D e1 f1, O g2 h2 g3 h3") == "+-");
}

TEST_CASE("Level 2 asks for 35 points, and one trio of colours in two separate places") {
  const std::string trio = "D a1 b1, O a2 b2 a3 b3, R a4 a5 a6";
  CHECK(verdict(2, 18, trio + ", O g1 h1 g2 h2, D g3 h3, R h4 h5 h6") == "++");
  CHECK(verdict(2, 17, trio + ", O g1 h1 g2 h2, D g3 h3, R h4 h5 h6") == "-+");
  CHECK(verdict(2, 18, trio + ", O g1 h1 g2 h2, D g3 h3, R h5 h6 h7") == "+-");
  CHECK(verdict(2, 18, trio + ", O g1 h1 g2 h2, D g3 h3, I h4 h5 h6 h7") == "+-");
  // Three pieces of two colours are no trio.
  CHECK(verdict(2, 18, "D a1 b1, O a2 b2 a3 b3, D a4 a5, D g1 h1, O g2 h2 g3 h3, D h4 h5") == "+-");
}

TEST_CASE("Level 3 asks for 38 points, and at most 6 columns") {
  CHECK(verdict(3, 15, six_columns) == "++");
  CHECK(verdict(3, 14, six_columns) == "-+");
  CHECK(verdict(3, 14, seven_columns) == "+-");
}

TEST_CASE("Level 4 asks for 40 points, and 7 columns") {
  CHECK(verdict(4, 16, seven_columns) == "++");
  CHECK(verdict(4, 16, eight_columns) == "++");
  CHECK(verdict(4, 16, six_columns) == "--");
}

TEST_CASE("Level 5 asks for 42 points, and at most 7 columns") {
  CHECK(verdict(5, 18, seven_columns) == "++");
  CHECK(verdict(5, 18, six_columns) == "-+");
  CHECK(verdict(5, 17, eight_columns) == "+-");
}

TEST_CASE("Level 6 asks for 45 points, 5 Meeple People and 12 coins") {
  CHECK(verdict(6, 12, whole_top) == "+++");
  CHECK(verdict(6, 11, whole_top) == "-+-");
  CHECK(verdict(6, 14, whole_top + on_a_two) == "+++");
  CHECK(verdict(6, 16, whole_top + on_both_twos) == "+-+");
}

TEST_CASE("Level 7 asks for 38 points, 15 coins and no gold") {
  CHECK(verdict(7, 15, six_columns) == "+++");
  CHECK(verdict(7, 14, six_columns) == "--+");
  CHECK(verdict(7, 15, six_columns + ", V a12 a13 b12") == "++-");
}

TEST_CASE("Level 8 asks for 45 points, 7 columns, 3 half rows and 5 Meeple People") {
  const std::string rows = full_row + third_half_row;
  CHECK(verdict(8, 23, seven_columns + rows + on_a_two) == "++++");
  CHECK(verdict(8, 23, six_columns + rows + on_a_two) == "--++");
  CHECK(verdict(8, 23, seven_columns + full_row + on_a_two) == "++-+");
  CHECK(verdict(8, 25, seven_columns + rows + on_both_twos) == "+++-");
}

TEST_CASE("Level 9 asks for 55 points, and 6 Meeple People") {
  CHECK(verdict(9, 16, whole_top) == "++");
  CHECK(verdict(9, 15, whole_top) == "-+");
  CHECK(verdict(9, 18, whole_top + on_a_two) == "+-");
}

TEST_CASE("Level 10 asks for 58 points, 4 half rows and 6 Meeple People") {
  const std::string board = whole_top + full_row + second_full_row;
  CHECK(verdict(10, 19, board) == "+++");
  CHECK(verdict(10, 18, board) == "-++");
  CHECK(verdict(10, 19, whole_top + full_row + third_half_row) == "+-+");
  CHECK(verdict(10, 21, board + on_a_two) == "++-");
}

TEST_CASE("Level 11 asks for 60 points, 14 coins and a full row") {
  CHECK(verdict(11, 21, whole_top + full_row) == "+++");
  CHECK(verdict(11, 20, whole_top + full_row) == "-++");
  CHECK(verdict(11, 14, whole_top + third_half_row) == "-+-");
  CHECK(verdict(11, 13, whole_top + full_row) == "--+");
}

TEST_CASE("Level 12 asks for 60 points, 2 full rows and 12 coins") {
  const std::string board = whole_top + full_row + second_full_row;
  CHECK(verdict(12, 21, board) == "+++");
  CHECK(verdict(12, 20, board) == "-++");
  CHECK(verdict(12, 12, whole_top + full_row + third_half_row) == "--+");
  CHECK(verdict(12, 11, board) == "-+-");
}

TEST_CASE("Objectives are dealt from level 9 on") {
  CHECK(moves_of(tetro_match("seats 1\noption level 8")).front().starts_with("play "));
  CHECK(moves_of(tetro_match("seats 1\noption level 9\nchance gaps edges")) ==
        std::vector<std::string>{"keep gaps", "keep edges"});
}

TEST_CASE("A failure costs a life, and one with no life left starts the campaign again") {
  CHECK(after("") == Standing{.level = 1, .lives = 2});
  CHECK(after("+-") == Standing{.level = 2, .lives = 1, .best = 1});
  CHECK(after("+--") == Standing{.level = 2, .lives = 0, .best = 1});
  CHECK(after("+--+") == Standing{.level = 3, .lives = 0, .best = 2});
  CHECK(after("+--+-") == Standing{.level = 1, .lives = 2, .best = 2});
}

TEST_CASE("Levels 3, 5, 7, 9 and 11 each give a life, once in a run") {
  std::vector<int> lives;
  for (int passed = 0; passed < 12; ++passed)
    lives.push_back(after(std::string(passed, '+')).lives);
  CHECK(lives == std::vector{2, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7});
  CHECK(after("+++----+++") == Standing{.level = 4, .lives = 3, .best = 3});
  CHECK(after("++++++++++++") == Standing{.level = 1, .lives = 2, .best = 12, .completed = 1});
}

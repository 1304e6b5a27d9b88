#include "games/rogues/rules/words.hpp"
#include "games/rogues/support.hpp"

namespace retro::rogues {
namespace {

using testing::problem_in;

std::string problem_with(const std::string& from, const std::string& to) {
  std::string text = testing::project_file("assets/games/rogues/content.json");
  const std::size_t at = text.find(from);
  REQUIRE(at != std::string::npos);
  return problem_in([&] { read_content(text.replace(at, from.size(), to)); });
}

std::string problem_in_position(const std::string& text) {
  return problem_in([&] { parse_position({}, text); });
}

}  // namespace

TEST_CASE("Rogues: Deadly Spiral is one tile, turned a quarter further each time") {
  const Floor& floor = built_in_content().scenarios[0].floor;
  REQUIRE(floor.size() == 144);
  CHECK(floor.doors().size() == 4);
  CHECK(floor.starts().size() == 24);
  for (Square square = 0; square < floor.size(); ++square) {
    const Square image = square % 12 * 12 + 11 - square / 12;
    CHECK(floor.pits()[square] == floor.pits()[image]);
    for (Facing way = north; way <= west; ++way) {
      CHECK((floor.next(square, way) == nowhere) == (floor.next(image, turned(way, 1)) == nowhere));
    }
  }
  int outermost = 0;
  for (const Floor::Start& start : floor.starts()) {
    CHECK(squared_distance(floor.offset_of(start.square), {}) >= outermost);
    outermost = squared_distance(floor.offset_of(start.square), {});
  }
}

TEST_CASE("Rogues: every card has its words, and harder games have more Catastrophes") {
  const State state;
  const Content& content = state.content();
  const auto has_words = [](const Phrase& phrase) {
    return in_english(phrase).find("rogues.") == std::string::npos;
  };
  for (int at = 0; at < std::ssize(content.calamities); ++at) {
    CHECK((has_words(calamity_name(state, at)) && has_words(calamity_card(state, at))));
  }
  for (int at = 0; at < std::ssize(content.upgrades); ++at) {
    CHECK((has_words(upgrade_name(state, at)) && has_words(upgrade_card(state, at))));
  }
  for (int at = 0; at < std::ssize(content.rogues); ++at) CHECK(has_words(rogue_card(state, at)));
  CHECK(state.cards_in_deck() == 24);
  CHECK(content.catastrophes[0] < content.catastrophes[1]);
  CHECK(content.catastrophes[1] < content.catastrophes[2]);
}

TEST_CASE("Rogues: faulty content is refused with its place") {
  CHECK(problem_with(R"("special": "shock")", R"("special": "bite")")
            .starts_with("In rogues 2: “bite” is not one of"));
  CHECK(problem_with(R"("gentle": 4)", R"("gentle": 2)") ==
        "“gentle” must be a whole number from 3 to 20.");
  CHECK(problem_with(R"("id": "lifter")", R"("id": "memory")")
            .starts_with("In upgrades 2: The id “memory”"));
  CHECK(problem_with("5> ", "5? ") == "In tiles 1: Line 8 of the plan has the unknown mark “5?”.");
  CHECK(problem_with("5> ", "5>").starts_with("In tiles 1: A plan is a rectangle"));
  CHECK(problem_with("5> ", ".. ") == "In scenarios 1: The largest set-up needs 24 start squares.");
  CHECK(problem_with("5> ", "5>=")
            .starts_with("In scenarios 1: The door at “f9” must be in the outer wall"));
  CHECK(problem_with("+==+--+\"", "+--+--+\"") == "In scenarios 1: The floor has no door.");
  CHECK(problem_with("|.. () ..", "|.. [] ..")
            .starts_with("In scenarios 1: There must be more pits than crates"));
  CHECK(problem_with("|.. .. .. .. .. .. \",\n        \"+  +",
                     "|..|.. .. .. .. .. \",\n        \"+--+") ==
        "In scenarios 1: No Retro could reach “a12”.");
  CHECK(problem_with(R"("columns": 2)", R"("columns": 3)")
            .starts_with("In scenarios 1: The tiles must be of one size"));
  CHECK(problem_with(R"("columns": 2)", R"("columns": 4)") ==
        "In scenarios 1: A floor is at most 14 squares each way.");
}

TEST_CASE("Rogues: a position that the rules could not go on from is refused") {
  const std::string retro = " | treadbot=a1.n";
  CHECK(problem_in_position("lasbot1=e4.n" + retro) == "");
  CHECK(problem_in_position("lasbot1=e4.n") == "A position needs one “|”, before its seat.");
  CHECK(problem_in_position("lasbot1=a1.n" + retro) == "“a1” is a pit, or is taken.");
  CHECK(problem_in_position("lasbot1=b2.n" + retro) == "“b2” is a pit, or is taken.");
  CHECK(problem_in_position("lasbot1=m4.n" + retro) ==
        "“m4” is not a square. They run from a1 to l12.");
  CHECK(problem_in_position("lasbot1=e4.n | treadbot=a1.outside") == "There is no door at “a1”.");
  CHECK(problem_in_position("lasbot1=e4.n | treadbot=off").starts_with("Seat 0’s Retro must"));
  CHECK(problem_in_position("lasbot1=e4.n todo=shove" + retro) ==
        "Nobody has anything to decide in this position.");
  CHECK(problem_in_position("lasbot1=e4.n todo=bury,step.99" + retro) ==
        "“step.99” cannot be part of this round.");
  CHECK(problem_in_position("round=0 todo=door.0.204 | treadbot=off") != "");
  CHECK(problem_in_position(
            "lasbot1=a2.n run=0.0.1.2.0 todo=hack | nanobot=a1.n program=program,f1") != "");
  CHECK(problem_in_position("lasbot1=e4.n discards=repair-crew,repair-crew" + retro)
            .starts_with("There cannot be"));
  CHECK(problem_in_position("lasbot1=e4.n" + retro + " ready") ==
        "Nobody has anything to decide in this position.");
}

}  // namespace retro::rogues

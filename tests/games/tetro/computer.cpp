#include "games/tetro/support.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "app/catalogue.hpp"
#include "games/tetro/computer/judgement.hpp"
#include "games/tetro/training/training.hpp"
#include "search/advice.hpp"

using namespace retro;
using namespace retro::testing;

namespace {

std::string choice(const Match& match, Level level, Seat seat = 0) {
  return listing_for("tetro").computer->choose(
      match.terms().setup, match.now().position->view(seat), seat, {.level = level, .seed = 1});
}

}  // namespace

TEST_CASE("From hard up, the Tetro computer takes the most points with its last piece") {
  // The I on top adds 3 columns and 2 gold squares, which is 7. Nothing else adds more than 6.
  const Match match = solo_at("round=24 card=D/I", board_with("R b10 b11 b12, R h1 h2 h3"));
  CHECK(choice(match, GENERATE(Level::hard, Level::expert)) == "I a13 b13 c13 d13");
}

TEST_CASE("The Tetro computer gives up points to pass a level") {
  // 15 coins, 6 columns and the Meeple People make the 38. Gold would add to them, and fail.
  const std::string seat =
      "coins=15 " + board_with("I a11 b11 c11 d11, R e11 f11 g11, V a12 b12 b13");
  const auto gold_after = [&](const std::string& option) {
    Match match = tetro_match("seats 1\n" + option + "\nposition round=24 card=D/O | " + seat);
    play(match, 0, choice(match, Level::hard));
    return score_of(state_of(match).options.sheet(), state_of(match).boards[0], nullptr).gold;
  };
  CHECK(gold_after("option objectives off") > 0);
  CHECK(gold_after("option level 7") == 0);
}

TEST_CASE("The Tetro computer looks ahead to the card that it holds") {
  // Only column h is open. After a Rod, the held I ends on the gold at h13. After a Domino it does
  // not.
  const std::string board = board_with("I a13 b13 c13 d13, L e13 f13 g13 e12, T h4 h5 h6 g5");
  const Match match = solo_at("round=23 card=D/R", board + " hand=I/O");
  CHECK(choice(match, Level::hard) == "R h7 h8 h9");
}

TEST_CASE("From hard up, a Tetro leader plays the card that its rival cannot place") {
  // A seat that has neither shape of a card pays 2 coins.
  const Level level = GENERATE(Level::hard, Level::expert);
  const auto lead_against = [&](const std::string& aside) {
    return choice(
        tetro_match("option objectives off\nposition round=11 | hand=D/R,I/O | coins=5 aside=" +
                    aside),
        level);
  };
  CHECK(lead_against("DDDDRRRR") == "play D/R");
  CHECK(lead_against("IIIIOOOO") == "play I/O");
}

TEST_CASE("The Tetro computer's choice does not depend on other seats' secrets") {
  const Level level =
      GENERATE(Level::random, Level::easy, Level::medium, Level::hard, Level::expert);
  const std::string own = "position round=22 card=D/T | objective=gaps hand=V/I | ";
  const Match one = tetro_match("seed 1\n" + own + "objective=edges turn=D-a1-b1");
  const Match other = tetro_match("seed 2\n" + own + "objective=centre turn=T-a1-b1-c1-b2");
  CHECK(choice(one, level) == choice(other, level));
}

TEST_CASE("Every Tetro computer plays whole legal games, and the thinking ones score more") {
  Match match = tetro_match("seats 4\noption side advanced\nseed 4");
  const std::array levels{Level::random, Level::easy, Level::medium, Level::hard};
  while (!match.now().outcome) {
    const Seat seat = match.actors().first();
    play(match, seat, choice(match, levels[seat], seat));
  }
  const std::vector<int>& scores = match.now().outcome->scores;
  CHECK(std::min(scores[2], scores[3]) > std::max(scores[0], scores[1]));
}

TEST_CASE("A Tetro computer that is out of time still answers with a legal move") {
  Match match = solo_at("round=3 card=wild", "");
  const Effort effort{
      .level = Level::expert, .is_late = [] { return true; }, .uses_all_time = true};
  const std::string move = listing_for("tetro").computer->choose(
      match.terms().setup, match.now().position->view(0), 0, effort);
  CHECK(std::ranges::count(moves_of(match), move) == 1);
}

TEST_CASE("Tuning changes the set that it is given, and no other") {
  tetro::WeightBook book = tetro::built_in_weights();
  tetro::Tuner{book, "edges", 1}.improve(1);
  for (const auto& [name, weights] : tetro::built_in_weights().sets) {
    CHECK((book.sets[name] == weights) == (name != "edges"));
  }
}

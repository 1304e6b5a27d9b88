// Where a piece may go, and the coins that it earns. docs/games/tetro.md draws both boards.

#include <algorithm>

#include "games/tetro/support.hpp"

using namespace retro;
using namespace retro::testing;
using Moves = std::vector<std::string>;

namespace {

Match placing(const std::string& card, const std::string& pieces, const std::string& more = "",
              const std::string& side = "standard") {
  return solo_at("round=9 card=" + card, board_with(pieces) + " " + more, side);
}

std::string refusal_of(Match match, const std::string& move) {
  return problem_in([&] { play(match, 0, move); });
}

tetro::Board after(Match match, const Moves& moves) {
  for (const std::string& move : moves) play(match, 0, move);
  return board_in(view_of(state_of(match), 0), 0);
}

/// Row 13 is closed from a to g, so only column h is open.
const std::string roofed = "I a13 b13 c13 d13, R e13 f13 g13";

}  // namespace

TEST_CASE("Each shape turns and flips into all of its orientations") {
  // On an empty board an orientation that is w wide fits in 9 - w places.
  const std::map<char, int> expected{
      {'D', 7 + 8}, {'R', 6 + 8},         {'V', 4 * 7},         {'I', 5 + 8},
      {'O', 7},     {'T', 2 * 6 + 2 * 7}, {'S', 2 * 6 + 2 * 7}, {'L', 4 * 6 + 4 * 7}};
  std::map<char, int> counted;
  for (const std::string& move : moves_of(placing("wild", ""))) ++counted[move[0]];
  CHECK(counted == expected);
}

TEST_CASE("A card offers its two shapes, while the seat has them") {
  CHECK(moves_of(placing("D/O", "")).size() == 15 + 7);
  CHECK(moves_of(placing("D/O", "", "aside=DDDD")).size() == 7);
  CHECK(refusal_of(placing("D/O", ""), "R a1 b1 c1") ==
        "The card offers Domino or O, not the Rod.");
  CHECK(refusal_of(placing("D/O", "D a1 b1", "aside=DDD"), "D g1 h1") ==
        "You have no Domino left.");
  CHECK(refusal_of(placing("D/O", ""), "O a1 b1 c1 d1") ==
        "The squares a1 b1 c1 d1 do not make the O.");
  // Squares are numbered along the rows, but a piece does not wrap round the wall.
  CHECK(refusal_of(placing("D/O", ""), "D h1 a2") == "The squares h1 a2 do not make the Domino.");
}

TEST_CASE("A piece falls until one of its squares rests on something") {
  const Match match = placing("I/L", "D a1 a2");
  CHECK(refusal_of(match, "I a3 b3 c3 d3") == "");
  CHECK(refusal_of(match, "I b1 c1 d1 e1") == "");
  CHECK(refusal_of(match, "L a3 b3 b2 b1") == "");
  CHECK(refusal_of(match, "I a4 b4 c4 d4") == "The I must rest on the floor or on another piece.");
  CHECK(refusal_of(match, "I a2 b2 c2 d2") == "Another piece is already there.");
  // Neither the Meeple on c2 nor the symbol on d3 holds a piece up.
  CHECK(refusal_of(match, "I c3 c4 c5 c6") == "The I must rest on the floor or on another piece.");
  CHECK(refusal_of(match, "I d4 d5 d6 d7") == "The I must rest on the floor or on another piece.");
  CHECK(refusal_of(match, "I c1 c2 c3 c4") == "");
}

TEST_CASE("A piece cannot slide under another") {
  CHECK(refusal_of(placing("D/O", "R a1 a2 a3, I a4 b4 c4 d4"), "D d1 e1") ==
        "A piece drops straight down, and cannot slide under another.");
}

TEST_CASE("A piece must end inside the board") {
  const Match match = placing("D/R", roofed + ", L h9 h10 h11 g9");
  CHECK(moves_of(match) == Moves{"D h12 h13"});
  CHECK(refusal_of(match, "R h12 h13 h14") ==
        "“h14” is not a square. They run from a1 at the bottom left to h13.");
}

TEST_CASE("Pieces of one shape may meet at a corner, but not along an edge") {
  const Match match = placing("D/O", "D a1 a2, O b1 c1 b2 c2");
  const std::string touches = "The Domino may not share an edge with another Domino.";
  CHECK(refusal_of(match, "D a3 b3") == touches);
  CHECK(refusal_of(placing("D/O", "D a1 a2"), "D b1 c1") == touches);
  CHECK(refusal_of(match, "D b3 c3") == "");
  CHECK(refusal_of(placing("D/O", "D h1 h2"), "D a1 a2") == "");
}

TEST_CASE("A seat that can place must") {
  CHECK(refusal_of(placing("D/O", roofed), "pass O") ==
        "There is a place for Domino or O, so you must use it.");
  CHECK(moves_of(placing("D/O", roofed)) == Moves{"D h1 h2"});
}

TEST_CASE("A seat that cannot place pays 2 coins, and sets aside a piece of its choice") {
  const Match match = placing("O/T", roofed, "coins=5");
  CHECK(moves_of(match) == Moves{"pass O", "pass T"});
  CHECK(refusal_of(match, "pass") == "Name the piece that you set aside, as in pass T.");
  CHECK(after(match, {"pass T"}).coins == 3);
  CHECK(state_of(match).boards[0].stock[5] == 4);
  CHECK(after(match, {"pass T"}).stock[5] == 3);
  CHECK(after(placing("O/T", roofed, "coins=1"), {"pass O"}).coins == 0);

  CHECK(moves_of(placing("O/T", roofed, "aside=OOOO")) == Moves{"pass T"});
  const Match without = placing("O/T", "", "coins=5 aside=OOOOTTTT");
  CHECK(moves_of(without) == Moves{"pass"});
  CHECK(after(without, {"pass"}).coins == 3);
}

TEST_CASE("A symbol pays a coin to its own shape only") {
  // The Corner's symbol is on d3.
  CHECK(after(placing("D/V", "O d1 e1 d2 e2"), {"V d3 e3 e4"}).coins == 1);
  CHECK(after(placing("D/V", "O d1 e1 d2 e2"), {"D d3 e3"}).coins == 0);
}

TEST_CASE("A highlighted half row pays a coin once it is full") {
  CHECK(after(placing("R/I", ""), {"R a1 b1 c1"}).coins == 0);
  CHECK(after(placing("R/I", ""), {"I a1 b1 c1 d1"}).coins == 1);
  CHECK(after(placing("R/I", ""), {"I c1 d1 e1 f1"}).coins == 0);
  CHECK(after(placing("D/I", "R a1 b1 c1, R f1 g1 h1"), {"D d1 e1"}).coins == 2);
  // Row 2 is not highlighted, and row 1 does not pay again.
  CHECK(after(placing("D/I", "O e1 f1 e2 f2, V g1 h1 g2"), {"D h2 h3"}).coins == 0);
}

TEST_CASE("One piece can earn several coins") {
  // The L's symbol on h3, and the right half of row 3.
  CHECK(after(placing("D/L", "R e1 e2 e3, D f1 f2"), {"L f3 g3 h3 h4"}).coins == 2);
}

TEST_CASE("A gift gives a pink square, for a later round") {
  Match match = placing("D/R", "", "", "advanced");
  play(match, 0, "R d1 d2 d3");
  const tetro::State state = state_of(match);
  CHECK(state.round.finished == 9);
  CHECK(state.boards[0].stock[tetro::pink] == 1);
  CHECK(state.boards[0].coins == 0);
}

TEST_CASE("A trap takes 2 coins, after the same piece's gains, and no more than the seat has") {
  const auto coins_after = [](const std::string& coins, const std::string& move) {
    return after(placing("I/S", "O e1 f1 e2 f2", coins, "advanced"), {move}).coins;
  };
  // The trap is on e4, and the S's symbol on f3.
  CHECK(coins_after("coins=5", "I e3 f3 g3 h3") == 5 + 1);
  CHECK(coins_after("coins=5", "S e3 e4 d4 d5") == 5 - 2);
  CHECK(coins_after("coins=5", "S f3 f4 e4 e5") == 5 + 1 - 2);
  CHECK(coins_after("coins=0", "S f3 f4 e4 e5") == 0);
  CHECK(coins_after("coins=1", "S f3 f4 e4 e5") == 0);
}

TEST_CASE("One pink square a round drops just before or just after the piece") {
  const Match start = placing("D/O", "", "pink=2", "advanced");
  Match before = start;
  play(before, 0, "P a1");
  CHECK(refusal_of(before, "P h1").starts_with("You have no pink square to drop."));
  CHECK(refusal_of(before, "done") == "Place Domino or O first.");
  play(before, 0, "D a2 a3");
  CHECK(state_of(before).round.finished == 9);
  CHECK(state_of(before).boards[0].stock[tetro::pink] == 1);

  Match later = start;
  play(later, 0, "D a1 a2");
  CHECK(moves_of(later) ==
        Moves{"done", "P a3", "P b1", "P c1", "P d1", "P e1", "P f1", "P g1", "P h1"});
  CHECK(after(later, {"P a3"}).stock[tetro::pink] == 1);
  CHECK(after(later, {"done"}).stock[tetro::pink] == 2);
}

TEST_CASE("Pink squares may not touch sides, fill half rows, and earn 3 coins on a gift") {
  CHECK(refusal_of(placing("D/O", "P a1", "pink=1", "advanced"), "P b1") ==
        "The Pink square may not share an edge with another Pink square.");
  CHECK(after(placing("D/O", "R e1 f1 g1", "pink=1", "advanced"), {"P h1"}).coins == 1);
  const tetro::Board board = after(placing("D/O", "D d1 d2", "pink=1", "advanced"), {"P d3"});
  CHECK(board.coins == 3);
  CHECK(board.stock[tetro::pink] == 0);
}

TEST_CASE("A pink square drops only in a round in which a piece is placed") {
  const std::string alone =
      "A pink square drops only with a piece, and there it would leave no place for one.";
  CHECK(moves_of(placing("O/T", roofed, "pink=1", "advanced")) == Moves{"pass O", "pass T"});
  CHECK(refusal_of(placing("D/O", roofed + ", L h9 h10 h11 g9", "pink=1", "advanced"), "P h12") ==
        alone);
  // A Domino would touch the one below. The pink square would part them, but need not be used.
  const Match optional = placing("D/O", roofed + ", D h1 h2", "pink=1", "advanced");
  CHECK(moves_of(optional) == Moves{"pass D", "pass O", "P h3"});
  CHECK(after(optional, {"P h3", "D h4 h5"}).covered.size() == 7 + 2 + 1 + 2);
}

TEST_CASE("What the ghost promises is what a drop scores") {
  FastRandom random{5};
  for (const int side : {0, 1}) {
    const tetro::Options options{.has_objectives = false, .side = side};
    for (tetro::State state = set_up(options, random, nullptr); !outcome(state);) {
      const tetro::Board board = board_in(view_of(state, 0), 0);
      const std::vector<tetro::Move> moves = legal_moves(state, 0);
      for (const tetro::Move& move : moves) {
        if (move.kind != tetro::Move::Kind::drop) continue;
        int promised = score_of(options.sheet(), board, nullptr).total();
        for (const auto& effect : effects_of(options.sheet(), board, move.item, move.squares))
          promised += effect.points;
        tetro::Board dropped = board;
        drop(options.sheet(), dropped, move.item, move.squares);
        REQUIRE(score_of(options.sheet(), dropped, nullptr).total() == promised);
      }
      apply(state, 0, random.one_of(moves), random, nullptr);
    }
  }
}

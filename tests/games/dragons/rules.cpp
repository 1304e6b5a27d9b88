#include <set>

#include "core/text.hpp"
#include "games/dragons/rules/dragons.hpp"
#include "games/dragons/rules/moves.hpp"
#include "games/dragons/rules/notation.hpp"
#include "support/testing.hpp"

using namespace retro;
using namespace retro::dragons;
using namespace retro::testing;

namespace {

using Spaces = std::set<std::string>;
constexpr Movement all_out = Movement::all_out;
constexpr Movement gentleman = Movement::gentleman;

/// Where the first of `pieces` may go. Spores that `pieces` lacks stand out of the way.
Spaces targets(Movement movement, const std::string& pieces) {
  const std::string spore = pieces.find('S') == std::string::npos ? " S7.20" : "";
  const State state = parse_position({movement}, "0 " + pieces + spore + " s7.40");
  Spaces spaces;
  for (const Move move : legal_moves(state, 0)) {
    if (space_text(move.from) == words_of(pieces)[0].substr(1)) spaces.insert(space_text(move.to));
  }
  return spaces;
}

std::string ending_of(const Match& match) {
  return match.now().outcome ? match.now().outcome->reason.key() : "";
}

}  // namespace

TEST_CASE("Perft from the start matches two independent implementations") {
  const std::array<std::uint64_t, 5> all_out_leaves{1, 39, 1509, 68448, 3086842};
  const std::array<std::uint64_t, 5> gentleman_leaves{1, 58, 3358, 194325, 11220646};
  for (int depth = 0; depth <= 4; ++depth) {
    CHECK(perft(all_out, starting_board(), depth) == all_out_leaves[depth]);
    CHECK(perft(gentleman, starting_board(), depth) == gentleman_leaves[depth]);
  }
}

TEST_CASE("A drake has the rulebook's moves") {
  // Out then around: 6.8 and 6.9, ±2. Around to 5.2 or 5.6, then in or out. In to 4.2, then ±2.
  Spaces expected{"6.6", "6.7", "6.10", "6.11", "4.1", "4.3",
                  "6.4", "6.5", "6.12", "6.13", "4.0", "4.4"};
  CHECK(targets(gentleman, "D5.4 S7.50") == expected);
  // Around alone. Two out to 7.16 … 7.19, then ±1. Two in to 3.1, then ±1.
  expected.insert({"5.2", "5.6", "7.15", "7.16", "7.17", "7.18", "7.19", "7.20", "3.0", "3.2"});
  CHECK(targets(all_out, "D5.4 S7.50") == expected);
}

TEST_CASE("The spore takes one step, in both systems") {
  for (const Movement movement : {all_out, gentleman}) {
    CHECK(targets(movement, "S4.0") == Spaces{"4.7", "4.1", "3.0", "5.0", "5.1"});
    CHECK(targets(movement, "S7.0") == Spaces{"7.63", "7.1", "6.0", "1.0"});
    CHECK(targets(movement, "S1.0") == Spaces{"2.0", "2.1"});
    CHECK(targets(movement, "S7.0 H1.0 h7.1 H6.0") == Spaces{"7.63", "7.1"});
  }
}

TEST_CASE("Only All Out is blocked, and one free path is enough") {
  CHECK(targets(gentleman, "D5.4 h5.5 H4.2").contains("4.3"));
  CHECK_FALSE(targets(all_out, "D5.4 h5.5").contains("4.3"));
  // 7.17 is one around from 7.16, outside 6.8, and from 7.18, outside 6.9.
  CHECK(targets(all_out, "D5.4 h6.8").contains("7.17"));
  CHECK(targets(all_out, "D5.4 h6.9").contains("7.17"));
  CHECK_FALSE(targets(all_out, "D5.4 h6.8 h6.9").contains("7.17"));
}

TEST_CASE("A piece may lap a circle, but not pass over its target or end where it began") {
  // Five around a circle of four passes the start, and the target too.
  CHECK(targets(all_out, "E3.0").contains("3.1"));
  CHECK_FALSE(targets(all_out, "E3.0 h3.1").contains("3.1"));
  CHECK_FALSE(targets(all_out, "L3.0").contains("3.0"));
  CHECK(targets(all_out, "L3.0").contains("2.0"));
}

TEST_CASE("Going around in the centre stays there, and captures there") {
  CHECK(targets(all_out, "E2.0 h1.0 h2.1").contains("1.0"));
  CHECK(targets(all_out, "D3.0 h1.0").contains("1.0"));
  CHECK_FALSE(targets(all_out, "D3.0 h2.0").contains("1.0"));
  CHECK(targets(gentleman, "W1.0") == Spaces{"2.0", "2.1"});
}

TEST_CASE("The rim leads to the centre, and nothing lies beyond it") {
  CHECK(targets(all_out, "D6.0 h1.0").contains("1.0"));
  CHECK_FALSE(targets(all_out, "D6.0 H1.0").contains("1.0"));
  CHECK_FALSE(targets(all_out, "D6.0 h7.0 h7.1").contains("1.0"));
  CHECK_FALSE(targets(all_out, "W6.0").contains("1.0"));
  CHECK_FALSE(targets(gentleman, "D6.0").contains("1.0"));
  CHECK(joined(names_of(route_of(all_out, parse_board("0 S7.3 s7.9"), parse_move("7.3-1.0")),
                        space_text),
               " ") == "7.3 8.6");
}

TEST_CASE("Capturing the spore wins, and leaving it attacked is legal") {
  Match match = dragons_match("position 1 S7.0 H5.4 s4.1 h7.9\n1 7.9-7.10\n");
  CHECK(ending_of(match).empty());
  play(match, 0, "5.4x4.1");
  CHECK(ending_of(match) == "dragons.end.spore");
  CHECK(match.now().outcome->winners == SeatSet::of(0));
  CHECK(perft(all_out, parse_board(match.now().position->text()), 1) == 0);
}

TEST_CASE("An attack on the spore is announced, and a move into one is marked") {
  const Match match = dragons_match("position 0 S7.0 H5.3 s4.1\n0 5.3-5.4\n");
  CHECK(in_english(match.now().words.back().event) == "Seat 1’s spore is under attack!");
  const View view = view_of(parse_position({}, "1 S7.0 H5.4 s4.1"), 1);
  CHECK(exposes_spore(view, parse_move("4.1-5.3")));
  CHECK_FALSE(exposes_spore(view, parse_move("4.1-4.0")));
}

TEST_CASE("A side with no legal move draws") {
  // Seat 0 fills the board but for 7.40, and each piece that could reach that is a blocked elder.
  std::string position = "position 0 s7.40 S1.0";
  for (Space space = 2; space < first_rim_space; ++space) {
    if (space != parse_space("7.40")) position += " E" + space_text(space);
  }
  const Match match = dragons_match(position);
  CHECK(ending_of(match) == "dragons.end.no-move");
  CHECK(match.now().outcome->is_draw);
}

TEST_CASE("The third occurrence of a position draws, unless auto-draw is off") {
  const std::string lap = "0 7.0-7.1\n1 7.32-7.33\n0 7.1-7.0\n";
  const std::string moves = lap + "1 7.33-7.32\n" + lap;
  CHECK(ending_of(dragons_match(moves)).empty());
  CHECK(ending_of(dragons_match(moves + "1 7.33-7.32")) == "dragons.end.repetition");
  CHECK(ending_of(dragons_match("option auto-draw off\n" + moves + "1 7.33-7.32")).empty());
}

TEST_CASE("100 plies without a capture draw, counted from the last capture") {
  const auto circle = [](const std::string& header) {
    Match match = dragons_match(header + "position 1 S7.0 H7.31 s7.30\n1 7.30x7.31\n");
    for (int ply = 0; ply < 100; ++ply) {
      REQUIRE(ending_of(match).empty());
      const Space from = space_at(7, (ply / 2 + 31 * (ply % 2)) % 64);
      play(match, ply % 2, move_text({from, around(from, 1), false}));
    }
    return ending_of(match);
  };
  CHECK(circle("") == "dragons.end.no-capture");
  CHECK(circle("option auto-draw off\n").empty());
}

TEST_CASE("A refused move says why") {
  const auto reason = [](const std::string& move) {
    Match match = dragons_match("position 0 S7.0 D5.4 H4.0 s7.40 h5.5 h4.4");
    return problem_in([&] { play(match, 0, move); });
  };
  CHECK(reason("3.0-3.1") == "There is no piece on 3.0.");
  CHECK(reason("5.5-5.6") == "The Hatchling on 5.5 belongs to the other side.");
  CHECK(reason("5.4-5.4") == "A move cannot end where it began, on 5.4.");
  CHECK(reason("5.4-5.3") == "The Drake on 5.4 has no route to 5.3.");
  CHECK(reason("5.4-5.6") == "Every route from 5.4 to 5.6 is blocked.");
  CHECK(reason("5.4-4.0").ends_with("where a piece of its own side stands."));
  CHECK(reason("5.4x5.2") == "There is nothing to capture on 5.2. Write 5.4-5.2.");
  CHECK(reason("5.4-4.4") == "That move captures on 4.4. Write 5.4x4.4.");
  CHECK(reason("5.4-5.16") == "There is no space 5.16. Orbit 5 has the indexes 0 to 15.");
  CHECK(reason("7.0-8.0").starts_with("“8.0” is not a space."));
  CHECK(reason("e4").starts_with("“e4” is not a move."));
  CHECK(reason("5.4 X 4.4").empty());
}

TEST_CASE("A bad position says why") {
  const auto reason = [](const char* text) { return problem_in([&] { parse_board(text); }); };
  CHECK(reason("S7.0 s7.1").starts_with("A position begins with the seat to move"));
  CHECK(reason("0 S7.0 s7.0") == "Two pieces stand on 7.0.");
  CHECK(reason("0 S7.0 S7.1").starts_with("Seat 0 has two spores."));
  CHECK(reason("0 H7.0") == "The position has no spore.");
  CHECK(reason("0 S7.0 K7.1").starts_with("“K7.1” is not a piece."));
}

TEST_CASE("Only a piece that was captured in this match counts as lost") {
  const auto losses_in = [](const std::string& moves) {
    std::vector<std::string> lost;
    const retro::Match match =
        retro::testing::dragons_match("position 0 S7.0 D4.6 s7.30 h5.9\n" + moves);
    for (const auto& section : match.now().position->describe(0).sections) {
      for (const retro::Phrase& line : section.lines) {
        if (line.key() == "dragons.lost")
          lost.push_back(in_english(line.arguments()[0].phrases.at(0)));
      }
    }
    return lost;
  };
  CHECK(losses_in("").empty());
  CHECK(losses_in("0 4.6x5.9") == std::vector<std::string>{"Hatchling"});
}

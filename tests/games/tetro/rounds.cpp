// The deal, the order of play, and who is told what.

#include <set>

#include "core/json.hpp"
#include "core/text.hpp"
#include "games/tetro/support.hpp"
#include "match/reports.hpp"

using namespace retro;
using namespace retro::testing;
using Moves = std::vector<std::string>;

namespace {

const std::string dealt = "option objectives off\nchance D/R V/I O/T S/L\n";

std::string heard_by(Seat viewer, const Match& match) {
  std::vector<std::string> words;
  for (const Phrase& event : told_to(viewer, match.now().words)) words.push_back(in_english(event));
  return joined(words, " ");
}

std::string queue_in(const Match& match) {
  return json_text(status_report(Host{match, 0})["queue"]);
}

}  // namespace

TEST_CASE("Each seat keeps one of two objectives, and then gets two cards") {
  Match match = tetro_match("chance gaps edges skyline centre D/R V/I wild wild");
  CHECK(match.actors() == SeatSet::all(2));
  CHECK(moves_of(match, 1) == Moves{"keep skyline", "keep centre"});
  CHECK(problem_in([&] { play(match, 1, "keep gaps"); }) == "You were not dealt that objective.");
  play(match, 1, "keep centre");
  CHECK(heard_by(0, match) == "Seat 1 has chosen an objective.");
  play(match, 0, "keep gaps");
  CHECK(match.now().position->text() ==
        "round=1 | hand=D/R,V/I objective=gaps | hand=wild,wild objective=centre");
  CHECK(match.actors() == SeatSet::of(0));
  CHECK(problem_in([&] { play(match, 0, "play wild"); }) == "That card is not in your hand.");
  CHECK(problem_in([] {
          tetro_match("chance gaps edges gaps");
        }).starts_with("At line 3: Chance cannot give “gaps”"));
}

TEST_CASE("Seats place at once, and see each other's pieces only when all have") {
  Match match = tetro_match(dealt + "chance D/T\n0 play V/I");
  CHECK(match.actors() == SeatSet::all(2));
  const Json boards = match.now().position->view(0)["boards"];
  play(match, 1, "I a1 b1 c1 d1");
  CHECK(match.now().position->view(0)["boards"] == boards);
  CHECK(heard_by(0, match) == "Seat 1 is ready.");
  CHECK(heard_by(1, match) == "Seat 1: I on a1 b1 c1 d1 (half row +1).");
  play(match, 0, "V b1 c1 c2");
  CHECK(heard_by(1, match) == "Seat 0: Corner on b1 c1 c2 (Meeple −2).");
  CHECK(heard_by(0, match).ends_with(
      "Seat 1: I on a1 b1 c1 d1 (half row +1). Seat 0 draws a card: Domino or T."));
  CHECK(match.now().position->text() ==
        "round=2 played=V/I | board=.VV...../..V..... hand=D/R,D/T | board=IIII.... coins=1 "
        "hand=O/T,S/L");
  CHECK(match.actors() == SeatSet::of(1));
}

TEST_CASE("24 of the 30 cards are played, by each seat in turn, and the last without a choice") {
  for (int seats = 1; seats <= 4; ++seats) {
    FastRandom random{static_cast<std::uint64_t>(seats)};
    tetro::State state =
        set_up(tetro::Options{.seats = seats, .has_objectives = false}, random, nullptr);
    std::multiset<int> played;
    while (!actors(state).empty()) {
      const Seat seat = actors(state).first();
      const tetro::Move move = random.one_of(legal_moves(state, seat));
      if (move.kind == tetro::Move::Kind::play) {
        const auto round = static_cast<int>(played.size());
        CHECK(seat == round % seats);
        CHECK(state.secrets[seat].hand.size() == (round + seats < 24 ? 2 : 1));
        played.insert(move.item);
      }
      apply(state, seat, move, random, nullptr);
    }
    CHECK(played.size() == 24);
    for (const int card : played) CHECK(played.count(card) <= (card == tetro::wild ? 2 : 1));
  }
}

TEST_CASE("Objectives stay secret until the end") {
  Match match =
      tetro_match("position round=24 card=D/O | objective=gaps | objective=edges turn=D-a1-b1");
  const auto mentions_edges = [&] {
    return json_text(snapshot_report(Host{match, 0}, 0, 99)).find("edges") != std::string::npos;
  };
  CHECK(!mentions_edges());
  play(match, 0, "D a1 b1");
  CHECK(mentions_edges());
}

TEST_CASE("The next leader is last in the queue, and so keeps a shared device") {
  CHECK(queue_in(tetro_match("seats 3")) == "[1,2,0]");
  CHECK(queue_in(tetro_match("seats 4\noption objectives off\nposition round=1 card=D/O ||||")) ==
        "[2,3,0,1]");
  CHECK(queue_in(tetro_match("seats 4\noption objectives off\nposition round=3 card=D/O ||||")) ==
        "[0,1,2,3]");
}

TEST_CASE("No move is taken back in the campaign or the daily puzzle") {
  const auto undo_with = [](const std::string& option) {
    Match match = tetro_match("seats 1\n" + option);
    play(match, 0, moves_of(match).front());
    return problem_in([&] { Host{match, 0}.handle({Request::Kind::undo, 0}, 0); });
  };
  const std::string refusal = "Moves cannot be taken back in the campaign or the daily puzzle.";
  CHECK(undo_with("") == "");
  CHECK(undo_with("option level 2") == refusal);
  CHECK(undo_with("option daily 2027-01-31") == refusal);
}

TEST_CASE("A date's puzzle has the same cards whatever the seed, and however it is played") {
  const auto draws = [](const std::string& date, const std::string& seed) {
    Match match = tetro_match("seats 1\noption daily " + date + "\nseed " + seed);
    FastRandom random{hash_of(seed)};
    while (!match.now().outcome) play(match, 0, random.one_of(moves_of(match)));
    std::vector<std::string> all;
    for (const Step& step : match.steps())
      all.insert(all.end(), step.chance_results.begin(), step.chance_results.end());
    return all;
  };
  CHECK(draws("2028-02-29", "a").size() == 2 + 24);
  CHECK(draws("2028-02-29", "a") == draws("2028-02-29", "b"));
  CHECK(draws("2028-02-29", "a") != draws("2028-03-01", "a"));
}

TEST_CASE("Options that do not go together are refused by line") {
  const auto problem = [](const std::string& lines) {
    return problem_in([&] { tetro_match(lines); });
  };
  CHECK(problem("seats 5") == "At line 3: The game tetro has 1 to 4 seats, not 5.");
  CHECK(problem("option level 3") == "At line 3: The campaign has 1 seat, not 2.");
  CHECK(problem("seats 1\noption level 13") ==
        "At line 4: There is no level “13”. The campaign has the levels 1 to 12.");
  CHECK(problem("seats 1\noption level 3\noption side advanced") ==
        "At line 5: The campaign is played on the standard side.");
  CHECK(problem("seats 1\noption daily 2027-02-29") ==
        "At line 4: The daily puzzle needs a date such as 2027-01-31, not “2027-02-29”.");
  CHECK(problem("option daily 2027-02-28") == "At line 3: The daily puzzle has 1 seat, not 2.");
  CHECK(
      problem("seats 1\noption daily 2027-02-28\noption side advanced") ==
      "At line 5: The daily puzzle is the same for everyone, so its option side must be standard.");
  CHECK(problem("content 00ff") ==
        "At line 3: This match was played with other boards or cards (“00ff”) than this version "
        "has.");
}

TEST_CASE("Moves are read in any letter case, and their squares in any order") {
  Match match = tetro_match(dealt + "0 PLAY i / v\n0 v  C2 b1 C1");
  CHECK(match.steps()[1].entry.text == "play V/I");
  CHECK(match.steps()[2].entry.text == "V b1 c1 c2");
  CHECK(problem_in([&] { play(match, 1, "V a1 a1 b1"); }) == "“a1” is given twice.");
  CHECK(problem_in([&] { play(match, 1, "Q a1"); }) ==
        "“Q” is not a shape. Their letters are DRVIOTSLP.");
  CHECK(problem_in([&] { play(match, 1, "drop it"); }).starts_with("“drop it” is not a move."));
}

TEST_CASE("A position that could not arise is refused with its cause") {
  const auto problem = [](const std::string& round, const std::string& seat) {
    const std::string message = problem_in([&] { solo_at(round, seat); });
    return message.substr(std::min(message.size(), std::string{"At line 6: "}.size()));
  };
  CHECK(problem("round=25", "") == "“round” must be a whole number from 1 to 24.");
  CHECK(problem("", "| ") == "A position has the round, then a bar, and then the one seat’s part.");
  CHECK(problem("turn=1", "").starts_with("“turn=1” does not belong here."));
  CHECK(problem("", "board=DDD") == "The squares a1 b1 c1 do not make one Domino.");
  CHECK(problem("", "board=.........") ==
        "A board has at most 13 rows of 8 squares, with a slash between rows.");
  CHECK(problem("", "board=DD aside=DDDD") ==
        "More pieces of the shape Domino are used than a seat has.");
  CHECK(problem("round=2 played=D/T", "hand=T/D,wild") ==
        "The card D/T appears more often than the deck holds it.");
  CHECK(problem("played=D/T", "") == "More cards are played than the round allows.");
  CHECK(problem("", "hand=wild") == "Seat 0 must hold 2 cards here.");
  CHECK(problem("", "objective=gaps") ==
        "The position has an objective, but this match is played without them.");
  CHECK(problem("card=D/T", "turn=D-a2-b2") ==
        "The Domino must rest on the floor or on another piece.");
  CHECK(problem("card=D/T", "turn=D-a1-b1") ==
        "Every seat has placed, so write the position of the next round.");
}

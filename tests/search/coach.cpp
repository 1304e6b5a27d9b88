
#include "app/catalogue.hpp"
#include "games/dragons/computer/judgement.hpp"
#include "games/fleets/computer/judgement.hpp"
#include "games/fleets/support.hpp"
#include "games/rogues/computer/judgement.hpp"
#include "games/rogues/support.hpp"
#include "games/tetro/computer/judgement.hpp"
#include "games/tetro/support.hpp"
#include "match/decisions.hpp"
#include "search/advice.hpp"
#include "support/trials.hpp"

using namespace retro;
using namespace retro::testing;

namespace {

const Effort brisk{.level = Level::expert, .seed = 1, .percent = 2};

std::string said(const Json& phrase) { return in_english(read_phrase(phrase)); }

template <Game G, class J>
std::string reason(const Match& match, const std::string& move) {
  const auto state = parse_position(G::options(match.terms().setup), match.now().position->text());
  const auto view = view_of(state, match.actors().first());
  REQUIRE_FALSE(refusal(state, view.viewer, parse_move(state, move)));
  return in_english(J::reason_for(view, parse_move(state, move)));
}

Json review(const Match& match, const std::string& move) {
  const Seat seat = match.actors().first();
  const Setup& setup = match.terms().setup;
  return listing_for(setup.game().id)
      .coach->review(setup, match.now().position->view(seat), seat, move,
                     {.level = Level::expert, .percent = 10});
}

/// Plays `easy` against itself, and calls `look` at up to `most` decisions, spread over the match.
void at_decisions(const Listing& listing, int most,
                  const std::function<void(const Match&, Seat, const std::string&)>& look) {
  Match match =
      open_record(parse_record("retro 1\nseed 5\ngame " + listing.rules->info().id)).match;
  while (!match.now().outcome && match.now().moves_made < 210) {
    const Seat seat = match.actors().first();
    play(match, seat,
         listing.computer->choose(match.terms().setup, match.now().position->view(seat), seat,
                                  {Level::easy}));
  }
  const int every = (match.now().moves_made + most - 1) / most;
  for (int step = match.now().moves_made; step > 0; step -= every) {
    const Entry made = match.steps()[step].entry;
    match.rewind_to_before(step);
    look(match, made.seat, made.text);
  }
}

}  // namespace

TEST_CASE("Hints and better moves are legal and fully worded, and the better ones lose less",
          "[slow]") {
  for (const Listing& listing : all_listings()) {
    if (listing.coach == nullptr) continue;
    CAPTURE(listing.rules->info().id);
    double lost_by_played = 0;
    double lost_by_better = 0;
    at_decisions(listing, 30, [&](const Match& match, Seat seat, const std::string& played) {
      const auto check = [&](const Json& advice) {
        Match after = match;
        for (const std::string& text : texts_at(advice, "moves"))
          REQUIRE_NOTHROW(play(after, seat, text));
        for (const std::string& words : {said(advice["reason"]), said(advice["words"])}) {
          CAPTURE(words);
          CHECK(words.ends_with('.'));
          for (const char* fault : {"{", ".why", ".advice", ".."})
            CHECK(words.find(fault) == std::string::npos);
        }
      };
      const Setup& setup = match.terms().setup;
      const Json view = match.now().position->view(seat);
      check(listing.coach->hint(setup, view, seat, brisk));
      const Json verdict = listing.coach->review(setup, view, seat, played, brisk);
      if (!has(verdict, "better")) return;
      check(verdict["better"]);
      const std::string better = texts_at(verdict["better"], "moves").front();
      CHECK(better != played);
      lost_by_played += number_at(verdict, "loss");
      lost_by_better += number_at(listing.coach->review(setup, view, seat, better, brisk), "loss");
    });
    // Some estimates are noisy, so this holds of the whole game and not of every move.
    CHECK(lost_by_better < lost_by_played / 2);
  }
}

TEST_CASE("Matches that differ only in secrets get the same moves and hints", "[slow]") {
  for (const Trials& trials : all_trials()) {
    if (!trials.game->has_secrets) continue;
    const Listing& listing = listing_for(trials.game->id);
    int differing = 0;
    FastRandom random{9};
    at_decisions(listing, 15, [&](const Match& match, Seat seat, const std::string&) {
      const Setup& setup = match.terms().setup;
      const PositionPtr other =
          listing.rules->parse_position(setup, trials.disguised(match, seat, random));
      differing += other->text() != match.now().position->text() ? 1 : 0;
      const std::array views{match.now().position->view(seat), other->view(seat)};
      for (const Level level :
           {Level::random, Level::easy, Level::medium, Level::hard, Level::expert}) {
        const Effort effort{.level = level, .percent = 2};
        CHECK(listing.computer->choose(setup, views[0], seat, effort) ==
              listing.computer->choose(setup, views[1], seat, effort));
      }
      if (listing.coach == nullptr) return;
      CHECK(listing.coach->hint(setup, views[0], seat, brisk) ==
            listing.coach->hint(setup, views[1], seat, brisk));
    });
    CHECK(differing > 0);
  }
}

TEST_CASE("A Dragons reason says what the move does") {
  const auto why = [](const std::string& position, const std::string& move) {
    return reason<dragons::Dragons, dragons::Judge>(dragons_match("position " + position), move);
  };
  CHECK(why("0 S7.0 H5.4 s4.1", "5.4x4.1") == "It captures their spore, and wins.");
  // A hatchling goes one space around, so the second one guards the first.
  CHECK(why("0 S7.0 H6.10 s7.40 h6.11", "6.10x6.11") ==
        "It takes their Hatchling, and nothing can take back.");
  CHECK(why("0 S7.0 H6.10 s7.40 h6.11 h6.12", "6.10x6.11") ==
        "It takes their Hatchling, though they can take back.");
  CHECK(why("0 S4.0 H7.20 s7.40 h4.1", "4.0-4.7") == "It gets your spore out of attack.");
  CHECK(why("0 S7.0 H7.20 s7.40 h7.22", "7.20-7.21").starts_with("It attacks their Hatchling"));
}

TEST_CASE("A Tetro reason counts what is gained, and the Meeple People that are roofed over") {
  const auto why = [](const std::string& board, const std::string& move) {
    return reason<tetro::Tetro, tetro::Judge>(solo_at("round=3 card=D/I", board), move);
  };
  CHECK(why("", "I a1 b1 c1 d1") == "It gains 1 point (half row +1).");
  CHECK(why("", "D a1 a2") == "It costs nothing, and leaves no gap beneath it.");
  // The Meeple on c2 is worth 2.
  CHECK(why(board_with("O a1 b1 a2 b2"), "D b3 c3") == "It saves 2 points of Meeple People.");
  CHECK(why("", "D c1 c2") == "It costs 2 points now, for the sake of the pieces to come.");
}

TEST_CASE("A Fleets reason gives the exact odds, and names the cards to be drawn") {
  const auto why = [](const std::string& position, const std::string& move) {
    return reason<fleets::Fleets, fleets::Judge>(War{position}.match(), move);
  };
  // One die that hits on 1 to 3, at a ship with 1 armor and no delta-vee.
  CHECK(why("| ; earth ; s1=lav | ; mars ; s2=lav at=A1 spent=6", "attack s1 s2 3")
            .starts_with("50% to destroy"));
  CHECK(why("phase=research | deck=destroyer,lav ; earth | ; mars", "research A1") ==
        "It draws Destroyer.");
  CHECK(why("phase=construction | ; earth ; p1=supergiant | ; mars", "build A1 p1") ==
        "It brings Supergiant to 5 of the 6 power that it needs.");
}

TEST_CASE("A Rogues reason tells what the round will bring") {
  const auto why = [](const char* floor, const char* move) {
    const rogues::Shop shop{floor};
    return in_english(
        rogues::Judge::reason_for(view_of(shop.state, 0), parse_move(shop.state, move)));
  };
  CHECK(why("t> L^ ()", "run f1") == "The forecast has it win the game this round.");
  CHECK(why("t> L^ () H^", "run f1") == "The forecast has it catch a Rogue.");
  CHECK(why("t> .. .. .. L^", "run f1") ==
        "The forecast has your Retro end 3 squares from a Rogue.");
}

TEST_CASE("A review finds the move that threw a game away, and leaves a good one alone") {
  const Match bait = dragons_match("position 1 S7.40 H5.4 E7.10 s4.1 h7.9 e6.2 l6.3");
  const Json blunder = review(bait, "7.9x7.10");
  CHECK(number_at(blunder, "standing") == 0);
  CHECK(number_at(blunder, "loss") > 30);
  const Json win = review(dragons_match("position 0 S7.0 H5.4 s4.1"), "5.4x4.1");
  CHECK(number_at(win, "standing") == 100);
  CHECK_FALSE(has(win, "better"));

  // The I on top gains 7 points, and the Domino on the floor none.
  const Json last =
      review(solo_at("round=24 card=D/I", board_with("R b10 b11 b12, R h1 h2 h3")), "D e1 f1");
  CHECK(number_at(last, "loss") == 7);
  CHECK(texts_at(last["better"], "moves") == std::vector<std::string>{"I a13 b13 c13 d13"});

  const Json idle =
      review(War{"| ; earth damage=3 ; s1=battleship at=B1 | ; mars damage=3 ; s2=battleship at=A1"}
                 .match(),
             "end");
  CHECK(number_at(idle, "loss") > 20);
}

TEST_CASE("A seat's decisions are its own moves, each with the position before it") {
  const Match match = dragons_match("0 4.0-3.1\n1 4.4-3.3\n0 3.1-3.2");
  const std::vector<Decision> decisions = decisions_of(match, 0);
  REQUIRE(decisions.size() == 2);
  CHECK(decisions[1].moves == 2);
  CHECK(decisions[1].move == "3.1-3.2");
  CHECK(decisions[1].position == match.after_moves(2).position);
}

TEST_CASE("The hints option is written only where a table has changed it") {
  CHECK(record_text(record_of(dragons_match("option hints casual"))).find("hints") ==
        std::string::npos);
  CHECK(record_text(record_of(dragons_match("option hints on"))).find("option hints on") !=
        std::string::npos);
}

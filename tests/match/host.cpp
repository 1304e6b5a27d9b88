#include "app/catalogue.hpp"
#include "core/json.hpp"
#include "match/continuation.hpp"
#include "match/reports.hpp"
#include "support/testing.hpp"

using namespace retro;
using namespace retro::testing;
using enum Request::Kind;

namespace {

void make(Host& host, Seat seat, const std::string& text, Milliseconds now = 0) {
  host.handle({Request::Kind::move, seat, host.decision_of(seat), text}, now);
}

std::string ask(Host& host, Request::Kind kind, Seat seat) {
  return problem_in([&] { host.handle({kind, seat}, 0); });
}

int moves_in(const Host& host) { return host.match().now().moves_made; }
std::string saved(const Host& host) { return record_text(record_of(host.match())); }

}  // namespace

TEST_CASE("Only the mover's clock runs, and a move earns the increment") {
  Host host{dragons_match("option clock 5+3"), 1'000};
  make(host, 0, "7.0-7.1", 11'000);
  host.advance_to(15'000);
  CHECK(host.match().now().clocks == Clocks{293'000, 296'000});
  host.advance_to(14'000);
  CHECK(host.match().now().clocks == Clocks{293'000, 296'000});
  CHECK(saved(host).ends_with("0 7.0-7.1\nclocks 293000 296000\n"));
}

TEST_CASE("A clock that runs out loses, in a line of the record") {
  Host host{dragons_match("option clock 0.5+0"), 0};
  host.advance_to(29'999);
  CHECK_FALSE(host.match().now().outcome);
  CHECK_FALSE(problem_in([&] { make(host, 0, "7.0-7.1", 30'000); }).empty());
  CHECK(host.match().now().outcome->winners == SeatSet::of(1));
  CHECK(saved(host).ends_with("timeout 0\nclocks 0 30000\n"));
  CHECK(ask(host, undo, 1) == "There is no move to take back.");
}

TEST_CASE("Seats that act at once all spend time, and a turn earns one increment") {
  Host host{auction_match("option clock 1+5"), 0};
  make(host, 0, "wave", 1'000);
  make(host, 0, "bid 1", 2'000);
  host.advance_to(10'000);
  CHECK(host.match().now().clocks == Clocks{63'000, 50'000});
}

TEST_CASE("Undo and redo hand back no thinking time") {
  Host host{dragons_match("player 1 easy\noption clock 5+0"), 0};
  make(host, 0, "7.0-7.1", 10'000);
  make(host, 1, "7.32-7.33", 11'000);
  host.handle({undo, 0}, 11'000);
  CHECK(host.match().now().clocks == Clocks{290'000, 300'000});
  host.handle({redo, 0}, 71'000);
  CHECK(host.match().now().clocks == Clocks{230'000, 299'000});
}

TEST_CASE("A seat may offer a draw only once between moves") {
  Host host{dragons_match("offer-draw 0\ndecline-draw 1"), 0};
  CHECK(ask(host, offer_draw, 0) == "A player may offer a draw once between moves.");
  make(host, 0, "7.0-7.1");
  CHECK(ask(host, offer_draw, 0).empty());
}

TEST_CASE("Either seat may resign at any time") {
  Host host{dragons_match(), 0};
  CHECK(ask(host, resign, 1).empty());
  CHECK(host.match().now().outcome->winners == SeatSet::of(0));
  CHECK(ask(host, resign, 0) == "The match is already over.");
}

TEST_CASE("A draw offer stands until the other seat answers or moves") {
  Host host{dragons_match(), 0};
  ask(host, offer_draw, 0);
  CHECK(ask(host, accept, 0) == "Seat 0 has no offer to answer.");
  CHECK(ask(host, offer_draw, 1) == "A draw is already on offer.");
  make(host, 0, "7.0-7.1");
  SECTION("accepted") {
    ask(host, accept, 1);
    CHECK(host.match().now().outcome->is_draw);
    CHECK(saved(host).ends_with("offer-draw 0\n0 7.0-7.1\naccept-draw 1\n"));
  }
  SECTION("declined") {
    ask(host, decline, 1);
    CHECK(ask(host, accept, 1) == "Seat 1 has no offer to answer.");
  }
  SECTION("passed over") {
    make(host, 1, "7.32-7.33");
    CHECK(ask(host, accept, 1) == "Seat 1 has no offer to answer.");
  }
}

TEST_CASE("Undo against a computer is free, takes its reply too, and can be redone") {
  Host host{dragons_match("player 1 easy"), 0};
  CHECK(ask(host, undo, 0) == "There is no move to take back.");
  make(host, 0, "7.0-7.1");
  make(host, 1, "7.32-7.33");
  const std::string before = saved(host);
  ask(host, undo, 0);
  CHECK(moves_in(host) == 0);
  ask(host, redo, 0);
  CHECK(saved(host) == before);
  ask(host, undo, 0);
  make(host, 0, "7.0-1.0");
  CHECK(ask(host, redo, 0) == "There is no move to redo.");
}

TEST_CASE("Undo needs the consent of a human who could have reacted") {
  Host host{dragons_match("0 7.0-7.1"), 0};
  ask(host, undo, 0);
  CHECK(moves_in(host) == 1);
  CHECK(ask(host, accept, 0) == "Seat 0 has no offer to answer.");
  ask(host, decline, 1);
  CHECK(moves_in(host) == 1);
  ask(host, undo, 0);
  ask(host, accept, 1);
  CHECK(moves_in(host) == 0);
}

TEST_CASE("Undo is free within a turn, and cannot reroll after it") {
  Host host{auction_match("seed 5\n1 bid 1"), 0};
  make(host, 0, "wave");
  ask(host, undo, 0);
  CHECK(moves_in(host) == 1);

  make(host, 0, "bid 2");
  const std::string rolled = saved(host);
  ask(host, undo, 0);
  CHECK(moves_in(host) == 2);
  ask(host, accept, 1);
  make(host, 0, "bid 2");
  CHECK(saved(host) == rolled);
}

TEST_CASE("A move is stale after its own seat's move or an undo, but not after another's") {
  Host host{auction_match("seats 3\nplayer 1 easy\nplayer 2 easy"), 0};
  const Request wave{Request::Kind::move, 1, host.decision_of(1), "wave"};
  const Request late{Request::Kind::move, 2, host.decision_of(2), "bid 1"};
  const std::string stale = "That move was meant for an earlier position.";
  make(host, 0, "bid 1");
  CHECK(problem_in([&] { host.handle(wave, 0); }).empty());
  CHECK(problem_in([&] { host.handle(wave, 0); }) == stale);
  ask(host, undo, 0);
  CHECK(problem_in([&] { host.handle(late, 0); }) == stale);
}

TEST_CASE("Nothing that the host sends a seat depends on another's secret") {
  const auto sent_to = [](Seat viewer, const std::string& lines) {
    const Host host{auction_match(lines), 0};
    return json_text(status_report(host)) + json_text(log_report(host.match(), viewer, 0)) +
           json_text(snapshot_report(host, viewer, 0)) +
           json_text(snapshot_report(host, viewer, 1));
  };
  const std::string one = "seed 1\nchance 3 1\n1 bid 1";
  const std::string other = "seed 2\nchance 3 6\n1 bid 3";
  CHECK(sent_to(0, one) == sent_to(0, other));
  CHECK(sent_to(spectator, one) == sent_to(spectator, other));
  CHECK(sent_to(1, one) != sent_to(1, other));
}

TEST_CASE("A snapshot of the past shows that position, and offers no move") {
  const Host host{dragons_match("position 0 S4.0 s7.9\n0 4.0-4.1\noffer-draw 0\n1 7.9-7.8"), 0};
  const Json past = snapshot_report(host, 1, 1);
  CHECK(text_at(past["view"], "position") == "1 S4.1 s7.9");
  CHECK(text_at(past["words"][0], "key") == "dragons.moved");
  CHECK(past["legal"].empty());
  CHECK(snapshot_report(host, 0, 2)["legal"].size() == 5);
}

TEST_CASE("An offer that is withdrawn leaves no line, and gives no time back") {
  Host host{dragons_match("option clock 5+0"), 0};
  host.handle({offer_draw, 1}, 1'000);
  CHECK_FALSE(ask(host, withdraw, 0).empty());
  host.handle({withdraw, 1}, 3'000);
  CHECK(saved(host).find("draw 1") == std::string::npos);
  CHECK(host.match().now().clocks == Clocks{297'000, 300'000});
  CHECK_FALSE(ask(host, accept, 0).empty());
}

TEST_CASE("An undo takes back all the moves of one press, and no others") {
  Host host{open_record(parse_record("retro 1\ngame fleets\nposition phase=construction | "
                                     "hand=lav,lav ; earth ; moon-1212 | ; mars\n"
                                     "player 1 easy"))
                .match,
            0};
  make(host, 0, "lay lav A2");
  make(host, 0, "lay lav A1");
  host.handle({Request::Kind::move, 0, host.decision_of(0), "build A1 p2", true}, 0);
  CHECK(ask(host, undo, 0).empty());
  CHECK(moves_in(host) == 1);
}

TEST_CASE("One who leaves a game of three can hand the seat over, or end it with a scorepad") {
  const Match start = open_record(parse_record("retro 1\ngame tetro\nseats 3")).match;
  Host host{start, 0};
  CHECK(ask(host, hand_over, 1).empty());
  CHECK(saved(host).find("player 1 medium") != std::string::npos);
  CHECK_FALSE(host.match().now().outcome);
  CHECK(is_continued_by(start, host.match(), SeatSet::of(0)));
  CHECK_FALSE(problem_in([&] { is_continued_by(start, host.match(), SeatSet::of(1)); }).empty());
  CHECK(ask(host, resign, 0).empty());
  const Outcome& end = *host.match().now().outcome;
  CHECK(end.winners == SeatSet::of(1).with(2));
  CHECK(end.scorepad.front().values.size() == 3);
  CHECK(in_english(end.notes.front()) == "Seat 0 gave up, and is not ranked.");
}

// Drafts, and the timer of ruling 14.

#include "core/json.hpp"
#include "games/rogues/support.hpp"
#include "match/host.hpp"
#include "match/reports.hpp"

namespace retro::rogues {
namespace {

using enum Request::Kind;
using testing::problem_in;

Host host_with(const std::string& header = "") {
  return {rogues_match(header + "position round=2 lasbot1=l12.n | treadbot=a1.n | shotbot=c1.n\n"
                                "chance false-alarm none scramble none scramble none"),
          0};
}

void ask(Host& host, Milliseconds now, Request::Kind kind, Seat seat,
         const std::string& text = "") {
  host.handle({kind, seat, host.decision_of(seat), text}, now);
}

std::string seen_by(const Host& host, Seat viewer) {
  return text_at(field(snapshot_report(host, viewer, host.match().now().moves_made), "view"),
                 "position");
}

}  // namespace

TEST_CASE("A draft is shown to the team, and never recorded") {
  Host host = host_with();
  ask(host, 0, draft, 0, "run F2 right");
  CHECK(seen_by(host, 1).find("program=f2,right") != std::string::npos);
  CHECK(host.match().actors() == SeatSet::all(2));
  CHECK(record_text(record_of(host.match())).find("right") == std::string::npos);
  CHECK(problem_in([&] {
          ask(host, 0, draft, 0, "run tractor");
        }).ends_with("no Shooter instructions."));
  ask(host, 0, move, 1, "run");
  CHECK(host.drafts()[0] == "run f2 right");
  CHECK(problem_in([&] { ask(host, 0, draft, 1, "run f1"); }) == "It is not seat 1’s turn.");
  CHECK(problem_in([&] {
          host.handle({draft, 0, 7, "run f1"}, 0);
        }).starts_with("That move was meant"));
  Host dragons{testing::dragons_match(), 0};
  CHECK(problem_in([&] { ask(dragons, 0, draft, 0, "2.1-3.0"); }) ==
        "There is nothing to draft now.");
}

TEST_CASE("Each human has the minute in turn, and the least remainder carries over") {
  Host host = host_with();
  ask(host, 5'000, start_timer, 0);
  ask(host, 25'000, move, 0, "run");
  CHECK(host.match().now().clocks == Clocks{40'000, 60'000});
  ask(host, 30'000, start_timer, 1);
  ask(host, 75'000, move, 1, "run");
  CHECK(host.match().now().clocks == Clocks{75'000, 75'000});
  // The round is still being watched.
  host.advance_to(500'000);
  CHECK(host.match().now().clocks == Clocks{75'000, 75'000});
}

TEST_CASE("When time is up a program stands as it is, and nothing carries over") {
  Host host = host_with("player 1 easy\n");
  CHECK(problem_in([&] { ask(host, 0, start_timer, 1); }) ==
        "Seat 1 is not writing against a timer.");
  ask(host, 0, start_timer, 0);
  ask(host, 10'000, draft, 0, "run f2");
  host.advance_to(59'999);
  CHECK(host.match().now().moves_made == 0);
  host.advance_to(60'000);
  ask(host, 61'000, move, 1, "run");
  CHECK(host.match().now().clocks == Clocks{60'000, 60'000});
  CHECK(seen_by(host, 0).find("treadbot=a3.n") != std::string::npos);
  CHECK(problem_in([&] { ask(host, 61'000, undo, 0); }) == "There is no move to take back.");

  const std::string record = record_text(record_of(host.match()));
  CHECK(record.find("time-up 0\nclocks 0 60000\n0 run f2\n") != std::string::npos);
  CHECK(record_text(record_of(rogues_match(record.substr(record.find("rules"))))) == record);
}

TEST_CASE("A seat that has written nothing runs nothing") {
  Host host = host_with();
  ask(host, 0, start_timer, 0);
  ask(host, 0, start_timer, 1);
  host.advance_to(90'000);
  CHECK(host.match().now().moves_made == 2);
  CHECK(host.match().now().entry.text == "run");
  CHECK(host.running().empty());
}

TEST_CASE("The timer stops while a match is closed, and can be off") {
  Host host = host_with();
  ask(host, 0, start_timer, 0);
  host.advance_to(20'000);
  const std::string record = record_text(record_of(host.match()));
  Host reopened{rogues_match(record.substr(record.find("rules"))), 9'000'000};
  ask(reopened, 9'000'000, start_timer, 0);
  reopened.advance_to(9'001'000);
  CHECK(reopened.match().now().clocks == Clocks{39'000, 60'000});

  Host untimed = host_with("option timer off\n");
  CHECK(untimed.match().now().clocks.empty());
  CHECK(problem_in([&] { ask(untimed, 0, start_timer, 0); }) != "");
}

TEST_CASE("Taking a program back makes it a draft again, with the time that it had left") {
  Host host = host_with("player 1 easy\n");
  ask(host, 0, start_timer, 0);
  ask(host, 20'000, move, 0, "run f1 right");
  ask(host, 21'000, move, 1, "run left");
  ask(host, 30'000, draft, 0, "run f2");
  ask(host, 30'000, undo, 0);
  CHECK(host.drafts()[0] == "run f1 right");
  CHECK(host.match().now().clocks[0] == 40'000);
  ask(host, 30'000, start_timer, 0);
  ask(host, 35'000, redo, 0);
  CHECK(host.drafts()[0] == "run f2");
  ask(host, 35'000, undo, 0);
  CHECK(host.match().now().clocks[0] == 35'000);
}

TEST_CASE("A teammate's takeback leaves a seat its draft, and gives it no time") {
  Host host = host_with();
  ask(host, 0, move, 0, "run f1");
  ask(host, 0, start_timer, 1);
  ask(host, 55'000, draft, 1, "run left");
  ask(host, 55'000, undo, 0);
  ask(host, 55'000, accept, 1);
  CHECK(host.drafts() == Drafts{"run f1", "run left"});
  CHECK(host.match().now().clocks == Clocks{60'000, 5'000});
}

TEST_CASE("A team loses together when one of it resigns") {
  const Match match = rogues_match("resign 1");
  CHECK(match.now().outcome.value_or(Outcome{SeatSet::of(0), false, {}, {}}).winners.empty());
}

}  // namespace retro::rogues

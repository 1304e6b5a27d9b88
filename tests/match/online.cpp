#include "app/catalogue.hpp"
#include "match/continuation.hpp"
#include "match/reports.hpp"
#include "support/testing.hpp"
#include "support/wire.hpp"

namespace retro::testing {
namespace {

constexpr Milliseconds a_while = 2'000;

Match match_of(const std::string& lines) {
  return open_record(parse_record("retro 1\nmatch m\n" + lines)).match;
}

/// Dragons, with the first guest in seat 0.
Wire duel(const std::string& lines = "") {
  Wire wire{match_of("game dragons\n" + lines), SeatSet::of(0)};
  wire.add_guest("Mara");
  wire.run(a_while);
  return wire;
}

void host_plays(Wire& wire, Seat seat, const std::string& move) {
  wire.room->command({{"type", "request"},
                      {"kind", "move"},
                      {"seat", seat},
                      {"decision", wire.host->decision_of(seat)},
                      {"move", move}},
                     wire.now);
  wire.run(a_while);
}

/// What the host answers to raw frames on a new link.
std::string answer_to(Wire& wire, const std::vector<std::string>& frames) {
  wire.room->connect(999, wire.now);
  for (const std::string& frame : frames) wire.room->receive(999, frame, wire.now);
  std::string answer;
  for (const Traffic::Frame& frame : wire.room->flush(wire.now).frames) {
    if (frame.link == 999) answer += frame.text;
  }
  return answer;
}

std::string hello(int protocol, const std::string& edition) {
  return R"(1 0 . {"token":"another-long-token","name":"","protocol":)" + std::to_string(protocol) +
         R"(,"editions":[")" + edition + "\"]}";
}

bool says(const std::string& answer, const std::string& key) {
  return answer.find(key) != std::string::npos;
}

}  // namespace

TEST_CASE("A long message crosses in frames that are whole text") {
  std::string message;
  for (int letter = 0; letter < 150'000; ++letter) message += "€";
  Channel from{0, 0};
  Channel to{message.size(), 0};
  from.send(message);
  std::vector<std::string> heard;
  for (int trip = 0; trip < 5 && heard.empty(); ++trip) {
    for (const std::string& frame : from.frames_due(0)) {
      CHECK((frame.size() <= most_frame_bytes && frame.ends_with("€")));
      heard = to.receive(frame, 0);
    }
    for (const std::string& frame : to.frames_due(0)) from.receive(frame, 0);
  }
  CHECK((heard == std::vector{message}));
}

TEST_CASE("A guest takes the open seat, a later one watches, and each plays only its own") {
  Wire wire = duel();
  const int watcher = wire.add_guest();
  wire.run(a_while);
  CHECK(seats_at(wire.status(0), "own") == SeatSet::of(0));
  CHECK(seats_at(wire.status(watcher), "own").empty());
  CHECK(wire.match().terms().players[0].name == "Mara");
  wire.ask(watcher, "move", 0, "7.0-7.1");
  wire.ask(0, "resign", 1);
  wire.run(a_while);
  CHECK(wire.complaints(watcher) + wire.complaints(0) ==
        "That seat is not yours.\nThat seat is not yours.\n");
  wire.ask(0, "move", 0, "7.0-7.1");
  wire.ask(0, "move", 0, "7.1-7.2");
  wire.run(a_while);
  CHECK(wire.complaints(0) == "It is not seat 0’s turn.\n");
  CHECK(int_at(wire.status(watcher), "moves") == 1);
  CHECK(problem_in([&] { host_plays(wire, 0, "7.1-7.2"); }) == "That seat is not yours.");
}

TEST_CASE("Faulty frames and messages are refused with a reason, and harm nothing") {
  Wire wire = duel();
  const std::string before = record_text(record_of(wire.match()));
  const std::string greeting = hello(protocol_version, "dragons 1 ");
  CHECK(says(answer_to(wire, {greeting}), "update"));
  CHECK(says(answer_to(wire, {"hello"}), "refused.malformed"));
  CHECK(says(answer_to(wire, {"99 0 . {}"}), "refused.malformed"));
  CHECK(says(answer_to(wire, {"1 5 . {}"}), "refused.malformed"));
  CHECK(says(answer_to(wire, {"1 0 . [["}), "json.syntax"));
  CHECK(says(answer_to(wire, {"1 0 . " + std::string(15'000, 'x')}), "refused.size"));
  CHECK(says(
      answer_to(wire, {"1 0 + " + std::string(5'000, 'x'), "2 0 + " + std::string(5'000, 'x')}),
      "refused.size"));
  CHECK(says(answer_to(wire, {greeting, "2 0 . " + std::string(999, '[')}), "json.depth"));
  CHECK(says(answer_to(wire, {greeting, R"(2 0 . {"type":"request","kind":"move","seat":"0"})"}),
             "json.field"));
  CHECK(says(answer_to(wire, {greeting, R"(2 0 . {"type":"assign","seat":0,"use":"open"})"}),
             "problem.request"));
  CHECK(says(answer_to(wire, {greeting, R"(2 0 . {"type":"look","viewer":0,"moves":0})"}),
             "refused.seat"));
  CHECK(says(answer_to(wire, {greeting, R"(2 0 . {"type":"point","what":"free chat"})"}),
             "refused.malformed"));
  CHECK(says(answer_to(wire, std::vector<std::string>(2'001, "0 0 . ")), "refused.rate"));
  CHECK(record_text(record_of(wire.match())) == before);

  for (int reaction = 0; reaction < 5; ++reaction)
    wire.guest(0).send(parse_json(R"({"type":"react","what":"oops"})"));
  wire.run(a_while);
  CHECK(wire.complaints(0).ends_with(
      "\"what\":\"oops\"}\nThat was too much at once. Wait a moment.\n"));
  for (int look = 0; look < 200; ++look)
    wire.guest(0).send(parse_json(R"({"type":"look","viewer":0,"moves":0})"));
  wire.run(5 * a_while);
  CHECK(says(wire.complaints(0), "too much at once"));
}

TEST_CASE("A guest gives up a host that talks nonsense") {
  for (const char* frame :
       {"?", "1 0 . {}",
        R"(1 0 . {"type":"update","status":{"moves":0,"id":""},"handled":0,"first":3})"}) {
    Guest guest{parse_json(R"({"token":"t","name":""})"), {}};
    guest.connect(0);
    guest.receive(frame, 0);
    CHECK(guest.flush(0).closed.size() == 1);
    CHECK(guest.status(0).is_null());
  }
}

TEST_CASE("Nothing secret is sent before the end, on joining, in play or in looking back") {
  // The ready-made decks are public, and none has this card.
  Wire wire{match_of("game fleets\nseed hushhush\n0 deck Earth, Research Station 2123 x30"),
            SeatSet::of(1)};
  wire.add_guest();
  wire.add_guest("", true);
  wire.run(a_while);
  wire.ask(0, "move", 1, "deck mars");
  wire.run(a_while);
  CHECK(wire.guest(1).snapshot(spectator, 0, wire.now).is_null());
  wire.guest(0).snapshot(0, 2, wire.now);
  wire.run(a_while);
  CHECK_FALSE(wire.guest(1).snapshot(spectator, 0, wire.now).is_null());

  CHECK(says(wire.sent, "manufactory-b"));
  CHECK_FALSE(
      (says(wire.sent, "research-station-2123") || says(wire.sent, "Research Station 2123")));
  CHECK_FALSE(says(wire.sent, "hushhush"));
  wire.ask(0, "resign", 1);
  wire.run(a_while);
  CHECK(wire.guest(1).record() == record_text(record_of(wire.match())));
}

TEST_CASE("Clocks wait for an open seat, and then follow the host") {
  Wire wire{match_of("game dragons\noption clock 1+0"), SeatSet::of(0)};
  wire.run(90'000);
  wire.add_guest();
  wire.run(10'000);
  const Milliseconds left = wire.match().now().clocks[0];
  CHECK((left >= 50'000 && left <= 51'000));
  CHECK(std::abs(ints_at(wire.status(0), "clocks")[0] - left) <= 250);
  wire.run(60'000);
  CHECK(seats_at(field(wire.status(0), "outcome"), "winners") == SeatSet::of(1));
}

TEST_CASE("Both ends are told which of them must update") {
  Wire wire = duel();
  wire.room = std::make_unique<Room>(*wire.host, wire.room->saved(), "Please update.");
  const auto told = [&](int protocol, const std::string& edition) {
    wire.room->connect(999, wire.now);
    wire.room->receive(999, hello(protocol, edition), wire.now);
    const Traffic traffic = wire.room->flush(wire.now);
    const std::string& frame = traffic.frames.at(0).text;
    return in_english(read_phrase(field(parse_json(frame.substr(frame.find('{'))), "reason"))) +
           " / " + in_english(read_phrase(field(traffic.notes.at(0), "reason")));
  };
  CHECK(says(told(1, ""), "Please update. / Somebody could not join, since their version"));
  CHECK(told(protocol_version, "dragons 0 ").starts_with("You have an older version"));
  for (const std::string& words :
       {told(protocol_version + 1, ""), told(protocol_version, "dragons 2 ")})
    CHECK(
        (words.starts_with("The host has an older version") && says(words, "since your version")));
}

TEST_CASE("The clocks wait a minute in all for a guest, however often it leaves") {
  Wire wire = duel("option clock 5+0");
  const auto time_lost_in = [&](Milliseconds absence) {
    const Milliseconds before = wire.match().now().clocks[0];
    wire.room->disconnect(wire.link_of(0));
    for (const Milliseconds end = wire.now + absence; wire.now < end;)
      wire.room->advance_to(wire.now += 250);
    const Milliseconds lost = before - wire.match().now().clocks[0];
    wire.cut(0);
    wire.run(a_while);
    return lost;
  };
  CHECK(time_lost_in(40'000) <= 500);
  CHECK(std::abs(time_lost_in(50'000) - 30'000) <= 1'000);
  CHECK(std::abs(time_lost_in(10'000) - 10'000) <= 500);
  wire.room->set_cut_off(true);
  CHECK(time_lost_in(10'000) <= 500);
}

TEST_CASE("No clock runs while the host is asleep, or for a guest who has not found it again") {
  Wire wire = duel("option clock 1+0");
  const Milliseconds left = wire.match().now().clocks[0];
  wire.faults.drops = 100;
  wire.now += 600'000;
  wire.run(200'000);
  CHECK(wire.match().now().clocks[0] == left);
}

TEST_CASE("When the host leaves, a guest's clocks stop, and its move shows and is kept") {
  Wire wire = duel("option clock 1+0");
  Guest& guest = wire.guest(0);
  wire.room->leave();
  for (const Traffic::Frame& frame : wire.room->flush(wire.now).frames)
    guest.receive(frame.text, wire.now);
  CHECK(text_at(guest.flush(wire.now).notes.at(0), "type") == "left");
  const int left = ints_at(guest.status(wire.now), "clocks")[0];
  wire.ask(0, "move", 0, "7.0-7.1");
  CHECK(ints_at(guest.status(wire.now + 600'000), "clocks")[0] == left);

  Guest reloaded{guest.saved(), {wire.match().terms().rules}};
  reloaded.recall(guest.last_seen());
  const Match played = match_of("game dragons\n0 7.0-7.1");
  CHECK(field(reloaded.snapshot(0, 0, wire.now), "view") == played.now().position->view(0));
  CHECK(reloaded.imagined_position(0, 1, wire.now) == played.now().position->text());
  wire.cut(0);
  wire.run(a_while);
  CHECK(wire.match().now().moves_made == 1);
}

TEST_CASE("A kept move that needs dice shows no result") {
  Wire wire{match_of("game fleets\nposition | ; earth ; s1=battleship at=B1 orbital=3 | ; mars ; "
                     "s2=destroyer at=B1 orbital=3"),
            SeatSet::of(0)};
  wire.add_guest();
  wire.run(a_while);
  wire.cut(0);
  wire.ask(0, "move", 0, "attack s1 s2 6");
  CHECK(field(wire.guest(0).snapshot(0, 0, wire.now), "view") ==
        wire.match().now().position->view(0));
}

TEST_CASE("Nothing is heaped on a link that is still sending") {
  Wire wire = duel();
  const auto bytes_sent = [&](const std::vector<int>& busy) {
    std::size_t bytes = 0;
    for (const Traffic::Frame& frame : wire.room->flush(wire.now += 2'000, busy).frames)
      bytes += frame.text.size();
    return bytes;
  };
  wire.command(R"({"type":"request","kind":"offer-draw","seat":1})");
  CHECK(bytes_sent({}) > 1'000);
  wire.command(R"({"type":"request","kind":"resign","seat":1})");
  CHECK(bytes_sent({wire.link_of(0)}) < 20);
  CHECK(bytes_sent({}) > 2'000);
}

TEST_CASE("The result is owed to a guest until it has it") {
  Wire wire = duel();
  wire.faults.drops = 100;
  wire.command(R"({"type":"request","kind":"resign","seat":1})");
  wire.run(20'000);
  wire.reload_host();
  CHECK(seats_at(wire.room->saved(), "owed") == SeatSet::of(0));
  wire.faults.drops = 0;
  wire.run(20'000);
  CHECK(seats_at(wire.room->saved(), "owed").empty());
}

TEST_CASE("A name goes with its player, and a seat can be handed back") {
  Wire wire = duel();
  const int watcher = wire.add_guest();
  wire.run(a_while);
  wire.command(R"({"type":"assign","seat":0,"use":"open"})");
  wire.guest(watcher).send(parse_json(R"({"type":"sit","seat":0})"));
  wire.run(a_while);
  CHECK(wire.match().terms().players[0].name == "");
  wire.command(R"({"type":"give","seat":0,"guest":0})");
  wire.run(a_while);
  CHECK(wire.match().terms().players[0].name == "Mara");
  CHECK(seats_at(wire.status(0), "own") == SeatSet::of(0));
  CHECK(seats_at(wire.status(watcher), "own").empty());
}

TEST_CASE("At a table that is carried on, a seat is kept for whoever had it") {
  Wire wire{match_of("game dragons"), {}};
  wire.room = std::make_unique<Room>(
      *wire.host,
      parse_json(R"({"members":[],"chairs":[{"holder":-3,"standIn":"medium"},{"holder":-1}]})"));
  const int stranger = wire.add_guest();
  wire.run(a_while);
  const int old_host = wire.add_guest("", false, SeatSet::all(2));
  wire.run(a_while);
  CHECK(seats_at(wire.status(stranger), "own").empty());
  CHECK(seats_at(wire.status(old_host), "own") == SeatSet::of(0));
}

TEST_CASE("The host starts the timer of a guest that does not") {
  Wire wire{match_of("game rogues\nseats 1\nposition round=2 lasbot1=l12.n | treadbot=a1.n"),
            SeatSet::of(0)};
  wire.add_guest();
  wire.run(29'000);
  CHECK(wire.host->running().empty());
  wire.cut(0);
  for (int edit = 0; edit < 99; ++edit) wire.ask(0, "draft", 0, edit < 98 ? "run f1" : "run f2");
  wire.run(64'000);
  CHECK(wire.match().now().entry.text == "run f2");
  CHECK(wire.complaints(0) == "");
}

TEST_CASE("A late answer is not taken for one to another offer") {
  Wire wire = duel();
  wire.ask(0, "move", 0, "7.0-7.1");
  wire.run(a_while);
  host_plays(wire, 1, "7.32-7.33");
  wire.command(R"({"type":"request","kind":"undo","seat":1})");
  wire.run(a_while);
  wire.cut(0);
  wire.ask(0, "accept", 0);
  wire.command(R"({"type":"request","kind":"offer-draw","seat":1})");
  wire.run(a_while);
  CHECK_FALSE(wire.match().now().outcome);
  CHECK(wire.complaints(0) == "That move was meant for an earlier position.\n");
}

TEST_CASE("An absent seat can go to a computer and back, and a removed guest stays out") {
  Wire wire = duel();
  wire.command(R"({"type":"assign","seat":0,"use":"easy"})");
  host_plays(wire, 0, "7.0-7.1");
  CHECK(seats_at(wire.status(0), "own").empty());
  wire.command(R"({"type":"assign","seat":0,"use":"back"})");
  wire.reload_host();
  wire.run(20'000);
  CHECK(seats_at(wire.status(0), "own") == SeatSet::of(0));

  wire.command(R"({"type":"remove","guest":0})");
  const int next = wire.add_guest();
  wire.run(a_while);
  CHECK(wire.complaints(0) == "The host has removed you from this table.\n");
  CHECK(seats_at(wire.status(next), "own").empty());
  CHECK(says(
      answer_to(
          wire,
          {R"(1 0 . {"token":"a-long-enough-token-0","name":"","protocol":3,"editions":["dragons 1 "]})"}),
      "refused.removed"));
}

TEST_CASE("A takeback and a rematch need everyone") {
  Wire wire = duel();
  wire.ask(0, "move", 0, "7.0-7.1");
  wire.run(a_while);
  host_plays(wire, 1, "7.32-7.33");
  wire.ask(0, "undo", 0);
  wire.run(a_while);
  CHECK(int_at(wire.status(0), "moves") == 2);
  wire.command(R"({"type":"request","kind":"accept","seat":1})");
  wire.run(a_while);
  CHECK(wire.guest(0).log(0).size() == 1);
  wire.ask(0, "redo", 0);
  wire.ask(0, "resign", 0);
  wire.run(a_while);
  CHECK(wire.complaints(0) == "There is no move to redo.\n");

  const auto is_agreed = [&] { return flag_at(field(wire.status(0), "room"), "isRematchAgreed"); };
  wire.command(R"({"type":"rematch"})");
  wire.run(a_while);
  CHECK_FALSE(is_agreed());
  wire.guest(0).send(parse_json(R"({"type":"rematch"})"));
  wire.run(a_while);
  CHECK(is_agreed());
}

TEST_CASE("A match passed by link is continued, and a changed one refused") {
  const std::string start = "game dragons\n0 7.0-7.1\n";
  const auto verdict = [&](const std::string& ours, const std::string& theirs) {
    bool continues = false;
    const std::string problem = problem_in(
        [&] { continues = is_continued_by(match_of(ours), match_of(theirs), SeatSet::of(0)); });
    return problem.empty() ? std::to_string(static_cast<int>(continues)) : problem;
  };
  CHECK(verdict(start, start + "1 7.32-7.33") == "1");
  CHECK(verdict(start, start) == "0");
  CHECK(verdict(start + "1 7.32-7.33", start) == "0");
  CHECK(verdict(start, "game dragons\n0 4.0-3.1\n1 7.32-7.33")
            .starts_with("This link differs at move 1"));
  CHECK(verdict(start, start + "1 7.32-7.33\n0 7.1-7.2")
            .starts_with("This link plays move 3 for you"));
  CHECK(verdict(start, "seed other\n" + start).starts_with("This link begins otherwise"));
  CHECK(verdict(start, start + "1 7.32-7.33\nchance 6").starts_with("This link differs"));
  // The seed tosses the coin one way, so the other is forged.
  const std::string fleets = "game fleets\n0 deck earth\n";
  CHECK((verdict(fleets, fleets + "chance 0\n1 deck mars") == "1") !=
        (verdict(fleets, fleets + "chance 1\n1 deck mars") == "1"));
}

}  // namespace retro::testing

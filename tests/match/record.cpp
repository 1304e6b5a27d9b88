#include "app/catalogue.hpp"
#include "support/auction.hpp"
#include "support/testing.hpp"

using namespace retro;
using namespace retro::testing;

namespace {

std::string fault_in(const std::string& text) {
  return problem_in([&] { open_record(parse_record(text)); });
}

std::string saved(const Match& match) { return record_text(record_of(match)); }

}  // namespace

TEST_CASE("A record may be written by hand, tidily or not") {
  const Match tidy = dragons_match(
      "seats 2\noption movement gentleman\nseed 7\nposition 0 S7.0 E2.1 s7.32 h6.16\n"
      "0 2.1-3.0\n1 7.32-7.33\n");
  CHECK(tidy.now().position->text() == "0 S7.0 E3.0 s7.33 h6.16");
  const Record untidy = parse_record(
      "\uFEFF# A title\r\n\r\nRETRO 1\r\n Game\tDragons  \r\nseed 7\r\nOption Movement Gentleman # "
      "why\r\n"
      "position 0  h6.16 S7.0 E2.1 s7.32\r\n\r\n0\t2.1–3.0#good\r\n1 7.32 - 7.33");
  CHECK(saved(open_record(untidy).match) == saved(tidy));
}

TEST_CASE("A bad record is refused with its line and its cause") {
  const std::string start = "retro 1\ngame dragons\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "At line 1: The record is empty."},
      {"\ngame dragons", "At line 2: A record begins with “retro 1”"},
      {"retro 2\ngame dragons", "At line 1: This record has format 2, and needs a newer"},
      {"retro 1\n", "At line 2: The record names no game."},
      {"retro 1\ngame chess", "At line 2: There is no game “chess”."},
      {start + "seats 3", "At line 3: The game dragons has 2 seats, not 3."},
      {start + "seats two", "At line 3: This line should read: seats NUMBER"},
      {start + "rules 9", "At line 3: This record uses rules version 9"},
      {start + "option colour red", "At line 3: There is no option “colour”."},
      {start + "option movement fast", "At line 3: The option movement cannot be “fast”."},
      {start + "option clock 5", "At line 3: The clock cannot be “5”."},
      {start + "option clock 0+5", "At line 3: The clock cannot be “0+5”."},
      {start + "seed 1\nseed 2", "At line 4: “seed” is given twice."},
      {start + "player 2 human", "At line 3: There is no seat 2."},
      {start + "player 0 genius", "At line 3: There is no level “genius”."},
      {start + "player 0 human \"Al", "At line 3: The name has no closing quotation mark."},
      {start + "player 0 human " + std::string(41, 'a'), "At line 3: A name may have 40"},
      {start + "player 0 human Ren\xE9", "At line 3: This is not UTF-8 text."},
      {start + "match ../x", "At line 3: This line should read: match ID"},
      {start + "position 0 S7.64 s7.1", "At line 3: There is no space 7.64."},
      {start + "7.0-7.1", "At line 3: No line begins with “7.0-7.1”."},
      {start + "0", "At line 3: This line should read: SEAT MOVE"},
      {start + "1 7.32-7.33", "At line 3: It is not seat 1’s turn."},
      {start + "5 7.0-7.1", "At line 3: There is no seat 5."},
      {start + "0 7.0-7.1\n\n# c\n1 7.32-7.40", "At line 6: The Spore on 7.32 has no route"},
      {start + "0 7.0-7.1\nseed 4", "At line 4: “seed” must come before the first move."},
      {start + "resign 0\n0 7.0-7.1", "At line 4: The match is already over."},
      {start + "timeout 0", "At line 3: This match has no clock."},
      {start + "option clock 1+0\nclocks 5", "At line 4: This line should read: clocks"},
      {start + "accept-draw 1", "At line 3: Seat 1 has no offer to answer."},
      {start + start, "At line 3: A second record begins here."},
      {start + std::string(most_record_bytes, ' '), "The record is larger than 4 MB."},
  };
  for (const auto& [record, message] : cases)
    CHECK(fault_in(record).substr(0, message.size()) == message);
}

TEST_CASE("Names survive a record, whatever they hold") {
  for (const char* name : {"a##b", "<b>%s</b>", "\"Q\" # \"", "\"", "ليلى", "🐉 two  words"}) {
    Record record = parse_record("retro 1\ngame dragons");
    record.players.push_back({{0, {std::nullopt, name}}});
    CHECK(parse_record(record_text(record)).players.at(0).value.player.name == name);
  }
  CHECK(checked_name(" a\nresign 1\t") == "a resign 1");
}

TEST_CASE("A record scripts chance, and the product writes every result down") {
  const Match match = auction_match("chance 6 1\n0 bid 1\nchance 2 5 4\n1 bid 3\n");
  CHECK(match.now().position->text() == "1 2001 5000");
  CHECK(saved(match).ends_with("chance 6 1\n0 bid 1\nchance 2 5\n1 bid 3\nchance 4\n"));
  CHECK(problem_in([] { auction_match("seed 1\nchance 7"); }) ==
        "At line 4: Chance cannot give “7” here, only one of: 1, 2, 3, 4, 5, 6.");
}

TEST_CASE("Play that leaves a record's script goes on by the seed") {
  const std::string start = "retro 1\ngame fleets\n0 deck earth\nchance 9\n";
  CHECK(fault_in(start + "1 deck mars").starts_with("At line 4: "));
  Match match = open_record(parse_record(start)).match;
  play(match, 1, "deck mars");
  CHECK(match.actors().size() == 1);
  CHECK(fault_in(saved(match)) == "");
}

TEST_CASE("Reloading cannot reroll") {
  std::vector<std::string> endings;
  for (const char* seed : {"1", "2", "3"}) {
    Match kept = auction_match("seats 3\nseed " + std::string{seed});
    Match reloaded = kept;
    for (int move = 0; move < 9; ++move) {
      reloaded = replay(parse_record(saved(reloaded)), auction::rules()).match;
      play(kept, move % 3, "bid 2");
      play(reloaded, move % 3, "bid 2");
    }
    CHECK(saved(reloaded) == saved(kept));
    endings.push_back(kept.now().position->text());
  }
  CHECK(endings[0] != endings[1]);
  CHECK(endings[1] != endings[2]);
}

TEST_CASE(
    "A save from rules that no version plays goes on from its position if it no longer replays") {
  const auto open = [](const std::string& lines) {
    return replay(parse_record("retro 1\ngame auction\noption clock 1+0\n" + lines),
                  auction::rules());
  };
  const Replayed refused =
      open("rules 0\nreached 2 0 6900 1000\nchance 6 1\n0 bid 9\nclocks 7 8\n");
  CHECK(refused.is_resumed);
  CHECK(refused.match.now().position->text() == "0 6900 1000");
  CHECK(refused.match.now().luck.draws == 2);
  CHECK(refused.match.now().clocks == Clocks{7, 8});
  CHECK(open("rules 0\nreached 2 0 6101 1000\nchance 6 1\n0 bid 1\n").is_resumed);
  CHECK_FALSE(open("rules 0\nreached 2 0 6100 1000\nchance 6 1\n0 bid 1\n").is_resumed);
  // Under today's rules the same fault is the record's own.
  CHECK(problem_in([&] { open("rules 2\nreached 2 0 6900 1000\n0 bid 9\n"); }) ==
        "At line 6: refused");
}

#include "match/unfolding.hpp"

#include "app/catalogue.hpp"
#include "support/testing.hpp"

namespace retro {

TEST_CASE("Every recorded game goes the same way from its bare record, whatever the seed") {
  for (const Rules* rules : all_rules()) {
    const std::string path = testing::test_files(rules->info(), "records").front();
    CAPTURE(path);
    const Match played = open_record(parse_record(testing::project_file(path))).match;
    Record record = bare_record(played, "another");
    for (const Step* ply : plies_of(played)) {
      for (const std::string& result : ply->chance_results)
        record.entries.push_back({Entry::Kind::chance, 0, result});
      if (ply->moves_made > 0) record.entries.push_back(ply->entry);
    }
    const Match again = open_record(record).match;
    CHECK(again.now().position->text() == played.now().position->text());
    CHECK(again.humans() == SeatSet::all(played.terms().setup.seats()));
    CHECK(again.now().clocks.empty());

    const std::vector<std::string>& had = plies_of(played).back()->chance_results;
    const std::vector<Draw> draws = redraw(played, had, 1);
    REQUIRE(draws.size() == had.size());
    for (std::size_t at = 0; at < had.size(); ++at) CHECK(draws[at].result == had[at]);
  }
}

TEST_CASE("A released daily is dealt from its date alone, as it was") {
  for (const Rules* rules : all_rules()) {
    const GameInfo& game = rules->info();
    if (std::ranges::count(game.options, "daily", &OptionInfo::key) == 0) continue;
    Record record = parse_record(testing::project_file("tests/frozen/4/daily-" + game.id + ".txt"));
    // As a new match would begin: under today's rules and content, and with nothing scripted.
    record.rules_version.reset();
    record.content.reset();
    record.seed = "another";
    std::erase_if(record.entries,
                  [](const Entry& entry) { return entry.kind == Entry::Kind::chance; });
    CHECK(open_record(record).match.now().position->text() ==
          record.reached.value().value.position);
  }
}

}  // namespace retro

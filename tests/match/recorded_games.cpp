// Each game in tests/games/ID/records says in comments how it ends. tests/cli replays them in wasm
// too.

#include "app/catalogue.hpp"
#include "core/json.hpp"
#include "support/testing.hpp"

using namespace retro;

TEST_CASE("The recorded games end as they say") {
  for (const Rules* rules : all_rules()) {
    CHECK(!testing::test_files(rules->info(), "records").empty());
    for (const std::string& path : testing::test_files(rules->info(), "records")) {
      const std::string text = testing::project_file(path);
      const Match match = open_record(parse_record(text)).match;
      REQUIRE(match.now().outcome);
      const Outcome& outcome = *match.now().outcome;
      const std::string ending = "# position: " + match.now().position->text() +
                                 "\n# reason: " + outcome.reason.key() +
                                 "\n# winners: " + json_text(outcome.winners) + "\n";
      CAPTURE(path, ending);
      CHECK(text.find(ending) != std::string::npos);
    }
  }
}

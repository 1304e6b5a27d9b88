// Each game in tests/records says in comments how it ends. tests/cli replays them in wasm too.

#include <filesystem>
#include <fstream>
#include <sstream>

#include "app/open.hpp"
#include "core/json.hpp"
#include "support/testing.hpp"

using namespace retro;

TEST_CASE("The recorded games end as they say") {
  int games = 0;
  for (const auto& file : std::filesystem::directory_iterator{"tests/records"}) {
    std::stringstream text;
    text << std::ifstream{file.path()}.rdbuf();
    const Match match = open_record(parse_record(text.str())).match;
    REQUIRE(match.now().outcome);
    const Outcome& outcome = *match.now().outcome;
    const std::string ending = "# position: " + match.now().position->text() +
                               "\n# reason: " + outcome.reason.key() +
                               "\n# winners: " + json_text(outcome.winners) + "\n";
    CAPTURE(file.path(), ending);
    CHECK(text.str().find(ending) != std::string::npos);
    ++games;
  }
  CHECK(games > 0);
}

// A later release, in which a game's content has changed, and today's lies in `earlier`.

#include <deque>
#include "app/catalogue.hpp"
#include "core/pack.hpp"
#include "support/testing.hpp"

namespace retro::testing {

TEST_CASE("A record finds its content among all that were released") {
  int games = 0;
  for (const Rules* rules : all_rules()) {
    const ContentVersion& today = rules->info().versions.front();
    if (today.hash.empty()) continue;
    ++games;
    // No game could be played with this, so nothing may be read from it.
    Files files{{"game.json", today.files.at("game.json")},
                {"content.json", R"({"changed": true})"}};
    std::deque<std::string> paths;
    for (const auto& [name, text] : today.files)
      files[paths.emplace_back(std::string{"earlier/1/"}.append(name))] = text;
    static GameInfo later;
    later = read_game_info(files);
    Rules later_rules = *rules;
    later_rules.info = []() -> const GameInfo& { return later; };
    CHECK(later.content().version->hash != today.hash);

    const Match match =
        open_record(parse_record(project_file(test_files(rules->info(), "records").back()))).match;
    Record record = record_of(match);
    const Match again = replay(record, later_rules).match;
    CHECK(record_text(record_of(again)) == record_text(record));
    CHECK(read_setup(later, Json(again.terms().setup)).content().version->hash == today.hash);

    record.content->value = "0123456789abcdef";
    CHECK(problem_in([&] {
            replay(record, later_rules);
          }).starts_with("This match was played with other boards or cards"));
  }
  CHECK(games > 0);
}

}  // namespace retro::testing

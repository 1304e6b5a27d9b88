// A little of what `npm run test:long` does at length.

#include "app/catalogue.hpp"
#include "soak/evening.hpp"
#include "support/testing.hpp"

namespace retro::testing {

TEST_CASE("Matches over faulty links end in agreement, with no move lost or doubled", "[slow]") {
  constexpr int count = 150;
  constexpr int most_moves = 24;
  int upsets = 0;
  for (int number = 0; number < count; ++number) {
    CAPTURE(number);
    const Match match = number < std::ssize(all_rules())
                            ? match_for_evening(all_rules()[number]->info(), 0)
                            : auction_match("match m\nseed " + std::to_string(number) + "\n");
    const EveningReport report = play_evening(match, number, most_moves);
    REQUIRE(report.fault == "");
    upsets += report.upsets;
  }
  CHECK(upsets > count / 2);
}

}  // namespace retro::testing

// The corrections of version 2, and that a match begun under version 1 goes on under it.

#include "app/catalogue.hpp"
#include "core/json.hpp"
#include "support/testing.hpp"

namespace retro::testing {
namespace {

constexpr std::string_view lone_retro =
    "game rogues\nseats 1\noption scenario first-shift\noption timer off\n";

/// The position after these lines, from a save that has been opened again, or the problem.
std::string after(int rules, const std::string& lines) {
  std::string position;
  const std::string problem = problem_in([&] {
    const Match match =
        open_record(parse_record("retro 1\nrules " + std::to_string(rules) + "\n" + lines)).match;
    const Match again = open_record(parse_record(record_text(record_of(match)))).match;
    CHECK(read_setup(match.terms().setup.game(), again.terms().setup).rules() == rules);
    position = again.now().position->text();
  });
  return position + problem;
}

bool shows(int rules, const std::string& lines, std::string_view part) {
  return after(rules, lines).find(part) != std::string::npos;
}

std::string war(const std::string& lines) { return "game fleets\nposition " + lines; }

}  // namespace

TEST_CASE("Copies of a Fleets upgrade add up where the card gives an amount") {
  const std::string screens = war(
      "| ; earth ; s1=lav orbital=4 | ; mars ; debris-screen ; debris-screen\n0 transfer s1 B1");
  CHECK(shows(2, screens, "spent=6"));
  CHECK(shows(1, screens, "spent=5"));
  // A Battleship costs 5 less 4, and a Supergiant 6 less 4. A Moon has 2 power.
  const std::string lines =
      war("phase=construction | hand=battleship ; mars ; moon-1212 ; moon-2222 ; "
          "accelerated-assembly-lines ; accelerated-assembly-lines | ; earth\n0 lay battleship "
          "A3\n0 build A3 p1");
  CHECK(shows(2, lines, "s1=battleship"));
  CHECK(shows(1, lines, "p1=battleship"));
  const std::string helpers =
      war("phase=construction | hand=supergiant ; earth ; lagrange-station-2222 ; "
          "colonization-training ; lagrange-station-2222 ; colonization-training | ; mars\n0 lay "
          "supergiant\n0 build A2 p1\n0 build A3 p1");
  CHECK(shows(2, helpers, "; supergiant tapped"));
  CHECK(shows(1, helpers, "p1=supergiant"));
  const std::string debris =
      war("phase=construction | ; earth ; moon-1212 debris=1,1,2 ; debris-reclamation ; "
          "debris-reclamation ; p1=supergiant | ; mars\n0 build A2 p1 reclaim 2");
  CHECK(shows(2, debris,
              "debris=1 ; debris-reclamation ; debris-reclamation ; p1=supergiant counters=4"));
  CHECK(shows(1, debris, "counters=3"));
}

TEST_CASE("Jupiter's burns can be free, and are maneuvers all the same") {
  const std::string dive =
      war("| hand=heavy-corvette ; jupiter ; s1=light-corvette at=B1 orbital=3 | ; mars\n0 burn s1 "
          "2\n0 burn s1 1");
  CHECK(shows(2, dive, "orbital=1 free-burns=2"));
  CHECK(shows(1, dive, "spent=2"));
  CHECK(shows(2, war("| ; jupiter ; s1=lav at=B1 orbital=3 spent=6 | ; mars\n0 burn s1 2"),
              "orbital=2"));
  const std::string refit =
      "| hand=heavy-corvette ; jupiter ; lagrange-station-2222 ; asteroid-colony-4443 ; "
      "s1=light-corvette at=A3 orbital=";
  CHECK(shows(2, war(refit + "1 | ; mars\n0 refit s1 heavy-corvette"), "s1=heavy-corvette"));
  CHECK(shows(2, war(refit + "2 | ; mars\n0 burn s1 1\n0 refit s1 heavy-corvette"), "At line 6"));
}

TEST_CASE("Earth's guard as printed has no limit") {
  const std::string raid =
      "position | ; jupiter ; s1=destroyer at=B1 | ; earth ; s2=lav ; s3=lav ; s4=lav ; "
      "s5=lav\nchance 6 6 6\n0 bombard s1 B1 3";
  CHECK(shows(2, "game fleets\noption guard printed\n" + raid, "earth damage=2"));
  CHECK(shows(2, "game fleets\n" + raid, "earth destroyed"));
}

TEST_CASE("Nobody keeps a Rogue that a Surplus sinks") {
  const std::string lines = std::string{lone_retro} +
                            "position round=2 progbot1=g2.n crate1=c6 | treadbot=c5.n "
                            "card=progbot\nchance surplus\n0 run f1\n0 surplus progbot h4";
  CHECK(shows(2, lines, "treadbot="));
  CHECK_FALSE(shows(2, lines, "catches="));
  CHECK(shows(1, lines, "catches=progbot"));
}

TEST_CASE("A Progbot forces a Bot at every step beside it") {
  const std::string lines =
      std::string{lone_retro} +
      "position round=2 progbot1=h1.n | treadbot=g2.n card=progbot\nchance false-alarm\n0 run";
  CHECK(shows(2, lines, "treadbot=g5.n"));
  CHECK(shows(1, lines, "treadbot=g3.n"));
}

TEST_CASE("Any team may face the Bossbot") {
  const std::string lines =
      "game rogues\nseats 2\noption bossbot on\n0 retro nanobot\n1 retro nanobot";
  CHECK_FALSE(shows(2, lines, "At line"));
  CHECK(shows(1, lines, "the team needs a Treadbot"));
}

TEST_CASE("The players choose who begins, among the seats that there are") {
  const auto match_of = [](const std::string& lines) {
    return open_record(parse_record("retro 1\n" + lines)).match;
  };
  CHECK(match_of("game tetro\nseats 3\noption objectives off\noption first 2").actors() ==
        SeatSet::of(2));
  CHECK(shows(2, "game rogues\nseats 2\noption first 1\n0 quick\n1 quick", "round=1 first=1"));
  CHECK(problem_in([&] {
          match_of("game tetro\nseats 2\noption first 2");
        }).ends_with("Choose from: 0, 1."));
}

}  // namespace retro::testing

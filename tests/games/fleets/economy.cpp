// Research, repair and construction.

#include "games/fleets/rules/words.hpp"
#include "games/fleets/support.hpp"

using namespace retro;
using namespace retro::testing;
using Moves = std::vector<std::string>;

namespace {

War building(const std::string& own, const std::string& rival = "; mars") {
  return War{"phase=construction | " + own + " | " + rival};
}

std::string obstacle(const War& war, const std::string& card) {
  const auto found =
      obstacle_to(view_of(war.state(), 0), card_named(fleets::built_in_content(), card), nullptr);
  return found ? in_english(*found) : "";
}

}  // namespace

TEST_CASE("Research taps an asset for the top card, and a University may draw 2") {
  War war{
      "phase=research | deck=lav,destroyer,battleship,moon-1212 ; earth ; moon-2222 ; university ; "
      "university ; moon-1212 destroyed | ; mars"};
  CHECK(war.moves("research") == Moves{"research A1", "research A2", "research A2 2"});
  war.play("research A2 2");
  CHECK(war.pile(0, "hand") == "lav,destroyer");
  CHECK(war.refusal("research A2") == "That asset is tapped, or new this turn.");
  CHECK(war.play("research A1").pile(0, "deck") == "moon-1212");
}

TEST_CASE("Repair taps an asset to mend 1 damage, of its own or of an upgrade on it") {
  War war{"phase=repair | ; earth damage=2 ; university damage=1 ; moon-2222 | ; mars"};
  CHECK(war.moves("repair") == Moves{"repair A1", "repair A1.1"});
  CHECK(War{war}.play("repair A1.1").item("university") == "university");
  CHECK(war.play("repair A1").item("earth") == "earth damage=1 tapped");
  CHECK(war.play("end").item("earth") == "earth damage=1");
}

TEST_CASE("Example: Earth builds a Missile Frigate, which needs a second asset's population") {
  const std::string moves = "lay missile-frigate A1, build A1 p1";
  CHECK(building("hand=missile-frigate ; earth ; lagrange-station-2222").play(moves).item("s1") ==
        "s1=missile-frigate at=A1 orbital=1");
  War alone = building("hand=missile-frigate,asteroid-colony-2122 ; earth");
  CHECK(alone.play(moves).item("p1") == "p1=missile-frigate at=A1 counters=5");
  CHECK(alone.refusal("complete p1") == "There is not enough free population for that ship.");
  alone.play("end, end, lay asteroid-colony-2122, build A1 p2, complete p1");
  CHECK(alone.item("s1") == "s1=missile-frigate at=A1 orbital=1");
}

TEST_CASE("Mars's Frigates need 1 population less") {
  CHECK(population_of(building("; mars ; s1=destroyer ; s2=lav", "; earth").field(), 0).used ==
        3 + 1);
  CHECK(building("; mars ; s1=lav ; p1=destroyer", "; earth").play("build A1 p1").item("s2") != "");
}

TEST_CASE("Laying is free, with one ship and one upgrade at each asset") {
  War war = building(
      "hand=battleship,lav,university,debris-screen,moon-1212,moon-2222 ; earth tapped ; moon-1212 "
      "destroyed");
  CHECK(war.refusal("lay lav A2") == "That asset is destroyed.");
  war.play("lay battleship A1, lay university A1, lay moon-1212, lay moon-2222");
  CHECK(war.refusal("lay lav A1") == "That asset has a ship under construction already.");
  CHECK(war.refusal("lay debris-screen A1") ==
        "That asset has an upgrade under construction already.");
  CHECK(war.play("abandon p1, lay lav A1").pile(0, "removed") == "battleship");
}

TEST_CASE("A ship takes power only from its own asset, and only with the facility") {
  const War war = building("; earth ; manufactory-c ; p1=battleship at=A1");
  CHECK(war.refusal("build A1 p1") == "That asset has no facility for this class of ship.");
  CHECK(war.refusal("build A2 p1") == "Only the asset that it lies at can build it.");
}

TEST_CASE("Each Facilities card lets its host build that class and no other") {
  const Moves classes{"fighter", "corvette", "frigate", "cruiser"};
  const Moves ships{"lav", "light-bomber", "destroyer", "battleship"};
  for (std::size_t facility = 0; facility < 4; ++facility) {
    for (std::size_t ship = 0; ship < 4; ++ship) {
      const War war = building("; earth ; research-station-1232 debris=1 ; debris-reclamation ; " +
                               classes[facility] + "-facilities ; p1=" + ships[ship] + " at=A2");
      CHECK(war.moves("build").size() == (facility == ship ? 1 : 0));
    }
  }
}

TEST_CASE(
    "Upgrades take their host's power over as many turns as they need, and the surplus is lost") {
  War war = building(
      "hand=university ; earth ; manufactory-b ; booster-rockets ; p1=cruiser-facilities at=A2");
  CHECK(war.play("build A2 p1").item("p1") == "p1=cruiser-facilities at=A2 counters=3");
  war.play("end, end, build A2 p1, lay university A2");
  CHECK(war.field().world({0, 1}).upgrades.size() == 2);
  CHECK(war.item("p1") == "p1=university at=A2");
}

TEST_CASE("Any assets build an asset together, and it cannot construct in its first turn") {
  War war = building("hand=asteroid-colony-2122 ; earth ; moon-1212 ; p1=supergiant");
  CHECK(war.play("build A2 p1").item("p1") == "p1=supergiant counters=2 helpers=A2");
  war.play("build A1 p1, lay asteroid-colony-2122");
  CHECK(population_of(war.field(), 0).housed == 3 + 3 + 3);
  CHECK(war.moves("build").empty());
  CHECK(war.play("end, end").refusal("build A3 p1") == "");
}

TEST_CASE("A blockaded asset builds no other asset, but still its own ships and upgrades") {
  const War war = building("; earth ; p1=moon-1212 ; p2=lav ; p3=university",
                           "; mars ; s1=lav at=A1 orbital=4");
  CHECK(war.moves("build") == Moves{"build A1 p2", "build A1 p3"});
}

TEST_CASE("Accelerated Assembly Lines take 2 off ships, but leave at least 1") {
  const std::string yard = "; earth ; manufactory-c ; accelerated-assembly-lines ; ";
  CHECK(building(yard + "p1=battleship at=A2")
            .play("build A2 p1")
            .item("p1")
            .ends_with("counters=2"));
  CHECK(building(yard + "p1=battleship at=A2 counters=1").play("build A2 p1").item("s1") != "");
  CHECK(building(yard + "p1=light-corvette at=A2").refusal("complete p1") ==
        "That card is not fully paid.");
  CHECK(building(yard + "p1=university at=A2")
            .play("build A2 p1")
            .item("p1")
            .ends_with("counters=2"));
  // A discount that comes later makes a card fully paid, and it completes without a tap.
  War later =
      building("; earth ; moon-1212 ; p1=destroyer counters=2 ; p2=accelerated-assembly-lines");
  CHECK(later.play("build A1 p2, complete p1").item("s1") != "");
}

TEST_CASE(
    "Colonization Training takes 2 off an asset that its host helps with, once, while it stands") {
  const std::string helpers =
      "; earth ; lagrange-station-2222 ; colonization-training ; asteroid-colony-2122 ; ";
  War war = building(helpers + "p1=supergiant");
  CHECK(war.play("build A2 p1, build A3 p1").item("p1") ==
        "p1=supergiant counters=3 helpers=A2,A3");
  CHECK(war.play("end, end, build A2 p1").item("supergiant") == "supergiant tapped");
  CHECK(building(helpers + "p1=supergiant").play("build A1 p1").item("p1") != "");
  CHECK(building("; earth ; moon-1212 destroyed ; p1=supergiant counters=4 helpers=A2")
            .moves("complete")
            .empty());
}

TEST_CASE("Debris Reclamation may trade one debris for 1 more power") {
  War war = building("; earth debris=2,2,4 ; debris-reclamation ; p1=supergiant");
  CHECK(war.moves("build") ==
        Moves{"build A1 p1", "build A1 p1 reclaim 2", "build A1 p1 reclaim 4"});
  CHECK(war.play("build A1 p1 reclaim 2").item("earth") == "earth tapped debris=2,4");
  CHECK(war.item("supergiant") == "supergiant tapped");
}

TEST_CASE("Booster Rockets let a new ship take any orbital, with its delta-vee unspent") {
  War war = building("; earth ; booster-rockets ; p1=lav");
  CHECK(war.play("build A1 p1").moves() == Moves{"launch 1", "launch 2", "launch 3", "launch 4"});
  CHECK(war.play("launch 4").item("s1") == "s1=lav at=A1 orbital=4");
}

TEST_CASE("The player is told why a card cannot be built") {
  const War war = building("; earth ; s1=lav ; p1=university", "; mars ; s2=lav at=A1");
  CHECK(obstacle(war, "elite-fighter") == "");
  CHECK(obstacle(war, "battleship") == "None of your assets has the Cruiser facility.");
  CHECK(obstacle(war, "destroyer") ==
        "It needs 4 population, and you have 2 free. It can be built, but will wait.");
  CHECK(obstacle(war, "moon-1212") == "Enemy ships blockade every asset that could build it.");
  CHECK(obstacle(war, "debris-screen") ==
        "Every asset that could build it has another under construction.");
}

// Flying and fighting. The cases named "Example" are the rulebook's own.

#include <utility>

#include "core/json.hpp"
#include "games/fleets/rules/words.hpp"
#include "games/fleets/support.hpp"

using namespace retro;
using namespace retro::testing;
using Moves = std::vector<std::string>;

TEST_CASE("Example: a burn costs the number on the orbital that it enters") {
  War war{"| ; earth ; supergiant ; s1=lav at=A2 orbital=2 | ; mars"};
  CHECK(war.moves("burn") == Moves{"burn s1 1", "burn s1 3"});
  CHECK(war.refusal("burn s1 4") == "A burn goes to the orbital directly above or below.");
  CHECK(war.play("burn s1 1").item("s1") == "s1=lav at=A2 orbital=1 spent=4");
  CHECK(war.refusal("burn s1 2") == "The ship has too little delta-vee left.");
}

TEST_CASE("Example: a transfer costs the destination's track, under its owner's tracker") {
  const std::string earth =
      "| tracker=2 ; earth ; asteroid-colony-3752 ; s1=fast-attack-craft at=A2 orbital=";
  CHECK(War{earth + "2 | tracker=1 ; mars"}.play("transfer s1 B1").item("s1") ==
        "s1=fast-attack-craft at=B1 orbital=3 spent=3");
  CHECK(War{earth + "2 | tracker=2 ; mars"}.play("transfer s1 B1").item("s1").ends_with("spent=4"));
  CHECK(War{earth + "1 | ; mars"}.refusal("transfer s1 B1") ==
        "A transfer starts from the outermost orbital.");
}

TEST_CASE("A destroyed asset can still be reached and left, but one under construction cannot") {
  War war{
      "| ; earth ; s1=fast-attack-craft orbital=4 ; p1=moon-1212 | ; mars ; moon-2222 destroyed"};
  CHECK(war.moves("transfer") == Moves{"transfer s1 B1", "transfer s1 B2"});
  CHECK(war.play("transfer s1 B2, transfer s1 A1").item("s1") ==
        "s1=fast-attack-craft at=A1 orbital=4 spent=5");
}

TEST_CASE("Scuttling needs 1 delta-vee, and leaves debris where the ship was") {
  War war{
      "| ; earth ; research-station-2321 ; s1=light-bomber at=A2 spent=3 ; s2=lav spent=6 | ; "
      "mars"};
  CHECK(war.refusal("scuttle s2") == "The ship has too little delta-vee left.");
  CHECK(war.play("scuttle s1").item("s1") == "");
  CHECK(war.item("research-station") == "research-station-2321 debris=1");
}

TEST_CASE("Example: an attack from below gains delta-vee") {
  War war{"| ; earth ; s1=heavy-frigate | ; mars ; s2=missile-frigate at=A1 orbital=3 spent=3",
          "4 2 6"};
  war.play("attack s1 s2 3");
  CHECK(war.item("s2") == "s2=missile-frigate at=A1 orbital=3 damage=1 spent=3");
  CHECK(war.item("s1") == "s1=heavy-frigate at=A1 orbital=1 spent=3 attacks=1");
  CHECK(war.match().now().chance_results.size() == 3);
}

TEST_CASE("Example: an attack from above gains dice") {
  War war{
      "| ; earth ; s1=missile-frigate orbital=3 | ; mars ; s2=heavy-frigate at=A1 spent=2 damage=1",
      "5 2 2 3"};
  war.play("attack s1 s2 5");
  CHECK(war.match().now().position->events(spectator)[0]["amount"] == 3);
  CHECK(war.item("s2") == "");
  CHECK(war.item("earth") == "earth debris=1");
}

TEST_CASE("Attacks aim at enemies in the same orbit, and only where a roll could hit") {
  const War war{
      "| ; earth ; s1=missile-frigate ; s2=light-bomber ; s3=light-bomber orbital=2 | ; mars ; "
      "s4=heavy-frigate at=A1 ; s5=destroyer"};
  CHECK(war.moves("attack") == Moves{"attack s1 s4 4", "attack s1 s4 5", "attack s3 s4 4"});
  CHECK(war.refusal("attack s1 s2 5") == "Only enemy cards can be attacked.");
  CHECK(war.refusal("attack s1 s5 5") == "The target is at another asset.");
  CHECK(war.refusal("attack s1 s4 0") == "“0” must be a number from 1 to 99.");
  CHECK(war.refusal("attack s4 s1 1") == "That belongs to the other side.");
}

TEST_CASE("A ship attacks as often as it can pay, but a Fast Attack Craft once a turn") {
  War war{"| ; earth ; s1=lav ; s2=fast-attack-craft | ; mars ; s3=battleship at=A1 spent=6",
          "6 6 6"};
  war.play("attack s1 s3 1, attack s1 s3 1, attack s2 s3 1");
  CHECK(war.refusal("attack s2 s3 1") == "This ship has made all of its attacks for the turn.");
  CHECK(war.play("end, burn s3 2, end").refusal("attack s2 s3 8") == "");
}

TEST_CASE("Damage and spent delta-vee stay until the ship's own Upkeep") {
  War war{"| ; earth ; s1=heavy-frigate | ; mars ; s2=battleship at=A1", "1 6 6"};
  war.play("burn s1 2, end, attack s2 s1 1");
  CHECK(war.item("s1") == "s1=heavy-frigate at=A1 orbital=2 damage=1 spent=2");
  war.play("end");
  CHECK(war.item("s1") == "s1=heavy-frigate at=A1 orbital=2");
  CHECK(war.item("s2").ends_with("spent=1 attacks=1"));
}

TEST_CASE("Example: bombardment loses power with height, and must roll above the resistance") {
  War war{"| ; earth ; s1=battleship at=B2 orbital=2 spent=3 | ; mars ; corporate-base-3322",
          "4 2 3"};
  CHECK(war.play("bombard s1 B2 2").item("corporate") == "corporate-base-3322 damage=1");
  CHECK(war.play("bombard s1 B2 1, end, end").item("corporate") == "corporate-base-3322 damage=1");
  CHECK(war.play("burn s1 3").refusal("bombard s1 B2 1").starts_with("The ship is too high"));
}

TEST_CASE("A destroyed asset takes its upgrades and its work with it, and houses nobody") {
  War war{
      "| ; earth ; s1=destroyer at=B2 | ; mars ; moon-1212 ; university ; s2=battleship ; p1=lav "
      "at=B2 ; p2=moon-2222 helpers=B2",
      "3"};
  CHECK(war.moves("bombard s1").size() == 2 * 3);
  war.play("bombard s1 B2 1");
  CHECK(war.item("moon-1212") == "moon-1212 destroyed");
  CHECK(war.pile(1, "removed") == "university,lav");
  CHECK(war.item("p2") != "");
  CHECK(population_of(war.field(), 1).spare() == 4 - 6);
  CHECK(war.item("s2") != "");
  CHECK(war.refusal("bombard s1 B2 1") == "That asset is destroyed.");
}

TEST_CASE(
    "Fortified Buildings must fall before a resistance of 6 can be hit, and may take the asset "
    "with them") {
  const std::string attacker = "| ; earth ; s1=battleship at=B1 | ; ";
  War war{attacker + "mars damage=4 ; fortified-buildings", "4 4"};
  CHECK(war.refusal("bombard s1 B1 6") == "A resistance of 6 or more cannot be hit.");
  CHECK(war.play("bombard s1 B1.1 1").item("fortified") == "fortified-buildings damage=2");
  CHECK(war.play("bombard s1 B1.1 1").item("mars") == "mars destroyed");
  CHECK(resistance_at(War{attacker + "jupiter ; fortified-buildings ; fortified-buildings"}.field(),
                      {1, 0}) == 5 + 2 + 2);
}

TEST_CASE("Earth's ships each stop 1 damage of a bombardment of Earth itself, and 2 at most") {
  const auto after = [](const std::string& guards, const std::string& target) {
    War war{"| ; mars ; s1=destroyer at=B1 | ; earth ; fortified-buildings damage=0" + guards,
            "6 6 1"};
    return war.play("bombard s1 " + target + " 1").item("fortified");
  };
  CHECK(after(" ; s2=lav ; s3=lav", "B1.1") == "fortified-buildings damage=2");
  const auto earth_after = [](const std::string& guards) {
    return War{"| ; mars ; s1=destroyer at=B1 | ; earth" + guards, "6 6 1"}
        .play("bombard s1 B1 3")
        .item("earth");
  };
  CHECK(earth_after(" ; s2=lav at=A1") == "earth destroyed");
  CHECK(earth_after(" ; s2=lav orbital=4") == "earth damage=3");
  CHECK(earth_after(" ; s2=lav ; s3=lav ; s4=lav") == "earth damage=2");
  CHECK(War{"| ; mars ; s1=destroyer at=B1 | ; earth ; s2=lav ; s3=lav"}.moves("bombard") ==
        Moves{"bombard s1 B1 2", "bombard s1 B1 3"});
}

TEST_CASE("Jupiter's Fighters and Corvettes pay 1 less after any surcharge") {
  War war{
      "| ; jupiter ; s1=lav orbital=3 ; s2=light-corvette orbital=2 ; s3=missile-frigate orbital=2 "
      "| tracker=1 ; mars ; debris-screen"};
  CHECK(war.play("burn s1 4, transfer s1 B1")
            .item("s1")
            .ends_with("spent=" + std::to_string(3 + 1 - 1) + " free-burns=1"));
  CHECK(war.play("burn s2 1").item("s2").ends_with("spent=3"));
  CHECK(war.play("burn s3 1").item("s3").ends_with("spent=4"));
}

TEST_CASE("Each Debris Screen adds 1 to transfers, for both sides") {
  War war{
      "| ; earth ; moon-2222 ; debris-screen ; debris-screen ; s1=lav orbital=4 | ; mars ; s2=lav "
      "orbital=3"};
  CHECK(war.play("transfer s1 A2").item("s1").ends_with("spent=4"));
  CHECK(war.play("end, transfer s2 A2").item("s2").ends_with("spent=4"));
}

TEST_CASE("Each Missile Defense System fires one die of 6 delta-vee a turn, whatever the height") {
  War war{
      "| ; earth ; missile-defense-system ; missile-defense-system | ; mars ; s1=destroyer at=A1 "
      "orbital=4 spent=1 ; s2=battleship at=A1 ; s3=lav",
      "4 5"};
  CHECK(war.moves("fire") == Moves{"fire A1.1 s1", "fire A1.2 s1"});
  war.play("fire A1.1 s1");
  CHECK(war.refusal("fire A1.1 s1") == "It has fired this turn.");
  CHECK(war.play("fire A1.2 s1").item("s1").ends_with("damage=1 spent=1"));
  CHECK(war.play("end, end").moves("fire").size() == 2);
}

TEST_CASE("Example: debris hurts a ship that ends its own turn with no delta-vee") {
  const std::string station =
      "| ; earth ; research-station-3212 debris=1,1 ; s1=elite-fighter at=A2 spent=";
  CHECK(War{station + "4 | ; mars"}.play("end").item("research") ==
        "research-station-3212 debris=1,1,1");
  CHECK(War{station + "3 | ; mars"}.play("end").item("s1") != "");
  CHECK(War{"| ; earth debris=1 | ; mars ; s1=lav at=A1 spent=6"}.play("end").item("s1") != "");
}

TEST_CASE("New debris hurts nobody in the same step") {
  War war{"| ; earth debris=1 ; s1=lav spent=6 ; s2=light-corvette spent=5 | ; mars"};
  CHECK(war.play("end").item("earth") == "earth debris=1,1");
  CHECK(war.item("s2") == "s2=light-corvette at=A1 orbital=1 damage=1 spent=5");
}

TEST_CASE("Example: a refit swaps for a ship of the same class and printed cost") {
  const std::string hand = "| hand=light-corvette,elite-fighter,light-bomber ; earth ; moon-2222";
  War war{hand +
          " ; booster-rockets ; accelerated-assembly-lines ; s1=heavy-corvette at=A2 | ; mars"};
  CHECK(war.moves("refit") == Moves{"refit s1 light-corvette"});
  war.play("refit s1 light-corvette");
  CHECK(war.item("s1") == "s1=light-corvette at=A2 orbital=1 refitted");
  CHECK(war.pile(0, "hand") == "heavy-corvette,elite-fighter,light-bomber");
  CHECK(war.moves("burn").empty());
  for (const char* place :
       {" ; s1=heavy-corvette at=A2 orbital=2", " ; s1=heavy-corvette at=A2 spent=1",
        " ; s1=heavy-corvette at=B1", " destroyed ; s1=heavy-corvette at=A2"}) {
    CHECK(War{hand + place + " | ; mars"}.moves("refit").empty());
  }
}

TEST_CASE("A refit may go over the population") {
  War war{"| hand=elite-fighter ; earth ; s1=heavy-assault-vehicle ; s2=light-corvette | ; mars"};
  CHECK(population_of(war.play("refit s1 elite-fighter").field(), 0).spare() == -1);
}

TEST_CASE("The odds that are shown match every roll of the dice, played out by the rules") {
  const std::vector<std::pair<std::string, std::string>> shots{
      {"| ; earth ; s1=heavy-frigate | ; mars ; s2=missile-frigate at=A1 orbital=3 spent=3",
       "attack s1 s2 3"},
      {"| ; earth ; s1=missile-frigate orbital=3 | ; mars ; s2=heavy-frigate at=A1 spent=2 "
       "damage=1",
       "attack s1 s2 5"},
      {"| ; earth ; s1=battleship | ; mars ; s2=lav at=A1 spent=6", "attack s1 s2 6"},
      {"| ; mars ; s1=battleship at=B1 | ; earth damage=1 ; s2=lav ; s3=lav", "bombard s1 B1 5"},
      {"| ; mars ; s1=light-bomber at=B1 | ; earth ; university", "bombard s1 B1.1 3"},
      {"| ; earth ; missile-defense-system | ; mars ; s2=elite-fighter at=A1", "fire A1.1 s2"},
  };
  class Counting final : public Chance {
   public:
    explicit Counting(int rolls) : rolls_(rolls) {}
    int pick(int count, const Namer& /*name*/) override {
      return std::exchange(rolls_, rolls_ / count) % count;
    }

   private:
    int rolls_;
  };
  std::vector<std::string> shown;
  for (const auto& [position, text] : shots) {
    const fleets::State state = War{position}.state();
    const fleets::Move move = parse_move(state, text);
    const fleets::Odds odds = odds_of(shot_of(state.field, move));
    std::uint64_t destroying = 0;
    for (int rolls = 0; rolls < static_cast<int>(odds.rolls); ++rolls) {
      fleets::State after = state;
      Counting dice{rolls};
      apply(after, 0, move, dice, nullptr);
      const bool is_lost = after.field.ships.size() < state.field.ships.size() ||
                           after.field.world({1, 0}).is_destroyed ||
                           !after.secrets[1].removed.empty();
      destroying += is_lost ? 1 : 0;
    }
    CHECK(odds.destroying == destroying);
    shown.push_back(in_english(chance_name(shot_of(state.field, move))));
  }
  // 1/2, 16/27, 1, 17/81, 20/27 and 1/3.
  CHECK(shown == Moves{"50%", "59.3%", "100%", "21%", "74.1%", "33.3%"});
}

#include "games/rogues/support.hpp"

namespace retro::rogues {

using Kind = Happening::Kind;

TEST_CASE("Rogues: the third Catastrophe loses at once (ruling 13)") {
  Shop shop{"t> [] ()/L^ () ()"};
  shop.luck("catastrophe catastrophe").give("gyro").play("run, pass, run, pass");
  CHECK(shop.state.catastrophes == 2);
  CHECK_FALSE(outcome(shop.state));
  shop.luck("catastrophe").play("run f1 left");
  CHECK(shop.picture() == ".. t> ##/L^ () ()");
  CHECK(shop.state.result == State::Result::lost);
  CHECK(outcome(shop.state).value_or(Outcome{SeatSet::of(0), false, {}, {}}).winners.empty());
}

TEST_CASE("Rogues: an upgrade buries a Catastrophe, which comes back last (ruling 13)") {
  Shop shop{"t> L^"};
  shop.give("gyro").give("armour").state.catastrophes = 1;
  CHECK(shop.luck("catastrophe").play("run").moves() == "bury armour, bury gyro, pass");
  CHECK(shop.play("bury gyro").moves() == "bury armour, pass");
  shop.play("pass");
  CHECK(shop.state.catastrophes == 1);
  CHECK(shop.state.crews[0].upgrades.count() == 1);

  // One False Alarm lies above the buried card.
  shop.state.crews[0].upgrades.reset();
  shop.content.catastrophes[1] = 2;
  for (std::size_t kind = 1; kind < shop.content.calamities.size(); ++kind) {
    shop.state.discards[kind] = static_cast<std::uint8_t>(shop.content.calamities[kind].copies);
  }
  --shop.state.discards[index_of(shop.content.calamities, "false-alarm")];
  CHECK(shop.play("run").state.catastrophes == 1);
  CHECK(shop.play("run").state.catastrophes == 2);
  CHECK(shop.count(Kind::reshuffled) == 0);
  CHECK(shop.luck("scramble").play("run").count(Kind::reshuffled) == 1);
  CHECK(shop.picture() == "t> L>");
}

TEST_CASE("Rogues: a Surplus enters and moves at once, from the most spare figures (ruling 16)") {
  Shop shop{"=.. .. .. .. .. ..=/+--+--+--+--+--+--+/t^|t^|Sn|Sn|Hn|.."};
  shop.deal("servobot", 0).deal("hazbot", 1).state.first = 1;
  shop.luck("surplus").play("run, run");
  CHECK(actors(shop.state) == SeatSet::of(1));
  CHECK(shop.moves() == "surplus servobot a2, surplus servobot f2");
  CHECK(shop.play("surplus servobot f2").picture().starts_with("=.. S< .. .. .. ..="));
}

TEST_CASE("Rogues: the first player breaks a Surplus's tie, and catches count as spare") {
  Shop shop{"=..|t^|t^|S^|S^|S^|H^"};
  shop.deal("servobot", 0).deal("hazbot", 1);
  shop.state.crews[0].catches[index_of(shop.content.rogues, "hazbot")] = 3;
  CHECK(shop.luck("surplus").play("run, run").moves() == "surplus servobot a1, surplus hazbot a1");
}

TEST_CASE("Rogues: a Surplus that cannot get in is removed, and none comes if none is spare") {
  Shop blocked{"=t^|L^"};
  CHECK(blocked.deal("lasbot").luck("surplus").play("run").picture() == "=t^|L^");
  CHECK(blocked.state.rogues_left() == 1);
  CHECK(blocked.count(Kind::turned_away) == 1);
  CHECK(Shop{"=t^ .. .. ..|V^"}.deal("visebot").luck("surplus").play("run").picture() ==
        "=.. .. V> t^|V^");
  Shop full{"=..|L^|L^|L^|L^"};
  CHECK(full.deal("lasbot").luck("surplus").play("run").picture() == "=..|L^|L^|L^|L^");
}

TEST_CASE("Rogues: Overdrive adds a step for one round") {
  Shop shop{"L> .. .. .. .. .. .. .. .. .. .. .."};
  shop.deal("lasbot").luck("overdrive").play("run, run, run");
  CHECK(shop.picture() == ".. .. .. .. .. .. .. .. .. .. L> ..");
}

TEST_CASE("Rogues: Static takes two slots for one round") {
  Shop shop{"t> .."};
  shop.luck("static").play("run");
  CHECK(shop.refusal_of("run f1 f1 f1 f1 f1") == "Your program has only 4 slots.");
  CHECK(shop.play("run f1 f1 f1 f1").refusal_of("run f1 f1 f1 f1 f1 f1") == "");
}

TEST_CASE("Rogues: the Calamities that turn, stun and repair") {
  const auto struck_by = [](const std::string& card) {
    return Shop{"t^|s^|L^|G^|Hn|L^"}.deal("lasbot").luck(card).play("run, run").picture();
  };
  CHECK(struck_by("false-alarm") == "t^|s^|L^|G^|Hn|L^");
  CHECK(struck_by("scramble") == "t^|s^|L>|G<|Hn|L>");
  CHECK(struck_by("magnet-storm") == "tv|sv|L^|G^|Hn|L^");
  CHECK(struck_by("short-circuit") == "t^|s^|Ln|G^|Hn|Ln");
  CHECK(Shop{"t^ t<|Hn"}.luck("repair-crew").play("run, run f1").picture() == "t^ t<|Hn");
  CHECK(Shop{"t^ t<|Hn"}.luck("magnet-storm").play("run, run f1").picture() == "tn t>|Hn");
}

TEST_CASE("Rogues: Spare Parts offers the upgrades that nobody holds (ruling 12)") {
  Shop shop{"t^|s^"};
  shop.give("memory", 1).give("lifter", 1).give("emitter").luck("spare-parts").play("run, run");
  CHECK(shop.moves() ==
        "take antenna, take armour, take tether, take firewall, take gyro, take anchor, pass");
  shop.play("take gyro");
  shop.state.first = 0;
  shop.state.discards = {};
  shop.luck("spare-parts").play("run, run");
  CHECK(shop.refusal_of("take armour") != "");
  shop.play("take armour for gyro");
  CHECK(shop.state.has_perk(0, Perk::armour));
  CHECK(shop.state.has_perk(0, Perk::shooter));
  CHECK_FALSE(shop.state.has_perk(0, Perk::gyro));
}

TEST_CASE("Rogues: the upgrades that change a program's limits") {
  CHECK(Shop{"t> .. .. .. .. .. .. .."}.give("memory").play("run f1 f1 f1 f1 f1 f1 f1").picture() ==
        ".. .. .. .. .. .. .. t>");
  CHECK(Shop{"t> .."}.give("lifter").refusal_of("run f3 f3 f3 f3") == "");
  CHECK(Shop{"n> S^ S^ .."}.give("lifter").play("run f3").picture() == ".. S^ S^ n>");
  CHECK(Shop{"t> .. S^"}.give("emitter").play("run tractor").picture() == "t> S^ ..");
  CHECK(Shop{"t> .."}.give("emitter").refusal_of("run tractor forcer") != "");
  CHECK(Shop{"t> S> L^ .."}
            .give("antenna")
            .play("run program shove, hack b1, shove forward")
            .picture() == "t> S> .. L^");
  CHECK(Shop{"te .. .. .. .."}.give("gyro").play("run f1 f1 f1 f1").picture() == ".. .. .. .. t>");
}

TEST_CASE("Rogues: the upgrades that change what a Retro survives") {
  CHECK(Shop{"L> () n^"}.give("armour").deal("lasbot").play("run").picture() == "L> () n^");
  CHECK(Shop{"t> .. ()"}.give("tether").play("run f3").picture() == ".. t> ()");
  CHECK(Shop{"n> .. ()"}.give("tether").play("run f2").picture() == ".. n> ()");
  CHECK(Shop{"() t^ t<"}.give("tether").play("run, run f1").picture() == "() tn t<");
  CHECK(Shop{"P> .. .. .. t> ()"}.give("firewall").deal("progbot").play("run").picture() ==
        ".. .. .. P> t> ()");
  CHECK(Shop{"() t^ t<"}.give("anchor").play("run, run f1 shove, shove forward").picture() ==
        "() t^ t<");
  CHECK(Shop{"V> t^ ()"}.give("anchor").deal("visebot").play("run").picture() == "V> t^ ()");
}

}  // namespace retro::rogues

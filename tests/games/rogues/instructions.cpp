#include "games/rogues/support.hpp"

namespace retro::rogues {

using Kind = Happening::Kind;

TEST_CASE("Rogues: turns are made on the spot") {
  CHECK(after("t^ ..", "run left") == "t< ..");
  CHECK(after("t^ ..", "run right") == "t> ..");
  CHECK(after("t^ ..", "run about") == "tv ..");
  CHECK(after("t^ ..", "run left left left") == "t> ..");
}

TEST_CASE("Rogues: a Retro drives exactly as far as it is told") {
  CHECK(after("t> .. .. .. ..", "run f1") == ".. t> .. .. ..");
  CHECK(after("t> .. .. .. ..", "run f2") == ".. .. t> .. ..");
  CHECK(after("t> .. .. .. ..", "run f3") == ".. .. .. t> ..");
  CHECK(after("t< .. .. .. ..", "run back") == ".. .. t< .. ..");
  CHECK(after("t> ../.. ..", "run f1 right f1") == ".. ../.. tv");
}

TEST_CASE("Rogues: each Retro has its limits, and basic instructions have none") {
  const Shop treadbot{"t> .."};
  CHECK(treadbot.refusal_of("run f2 f2 f2 f2 f2 f2") == "");
  CHECK(treadbot.refusal_of("run f1 f1 f1 f1 f1 f1 f1") == "Your program has only 6 slots.");
  CHECK(treadbot.refusal_of("run f3 back about") == "");
  CHECK(treadbot.refusal_of("run f3 back about shove") ==
        "This Treadbot takes only 3 Loader instructions.");
  CHECK(treadbot.refusal_of("run tractor") == "This Treadbot takes no Shooter instructions.");
  CHECK(treadbot.refusal_of("run program") == "This Treadbot takes no Hacker instructions.");
  const Shop shotbot{"s> .."};
  CHECK(shotbot.refusal_of("run shove forcer") == "");
  CHECK(shotbot.refusal_of("run f3 f3") == "This Shotbot takes only one Loader instruction.");
  CHECK(shotbot.refusal_of("run tractor forcer") ==
        "This Shotbot takes only one Shooter instruction.");
  const Shop nanobot{"n> .."};
  CHECK(nanobot.refusal_of("run program program program program program program") == "");
  CHECK(nanobot.refusal_of("run f3") == "This Nanobot takes no Loader instructions.");
}

TEST_CASE("Rogues: one Bot is pushed at a time, and one with no room is ground (ruling 8)") {
  CHECK(after("t> S^ .. ..", "run f2") == ".. .. t> S^");
  CHECK(after("t< S^ .. ..", "run back") == ".. .. t< S^");
  CHECK(after("t> S^ ..", "run f3") == ".. t> Sn");
  CHECK(after("t> S^|..", "run f1") == "t> Sn|..");
  CHECK(after("t> S^ L^ ..", "run f1") == "t> Sn L^ ..");
  CHECK(after("t> S^ [] ..", "run f1") == "t> Sn [] ..");
  CHECK(after("t> Sn ..", "run f1") == ".. t> Sn");
  CHECK(after("t> t^", "run f1, run") == "t> t^");  // Ground, and up again in its own run.
  CHECK(after("t^ t<", "run, run f1") == "tn t<");
}

TEST_CASE("Rogues: a Retro that drives at a wall stays put, unhurt (ruling 8)") {
  CHECK(after("t> ..|S^", "run f3 left") == ".. t^|S^");
}

TEST_CASE("Rogues: a Nanobot slips between legs, and never pushes (ruling 8)") {
  CHECK(after("n> S^ ..", "run f2") == ".. S^ n>");
  CHECK(after("n> S^ ..", "run f1 f1") == "n> S^ ..");
  CHECK(after("n> .. S^ ..", "run f2") == ".. n> S^ ..");
  CHECK(after("n> S^ L^ ..", "run f2") == "n> S^ L^ ..");
  CHECK(after("n> S^|..", "run f2") == "n> S^|..");
  CHECK(after("n> [] ..", "run f2") == "n> [] ..");
  CHECK(after("n> S^ ()", "run f2") == ".. S^ ()");
  CHECK(after("n> () ..", "run f2") == ".. () ..");
}

TEST_CASE("Rogues: a Nanobot can be pushed, and damage removes it") {
  CHECK(after("t> n^ ..", "run f1, run") == ".. t> n^");
  Shop shop{"t> n^"};
  CHECK(shop.play("run f1, run").picture() == "t> ..");
  CHECK(shop.calamities() == 1);
  CHECK(shop.moves() == "retro shotbot, retro treadbot");
}

TEST_CASE("Rogues: a Shove must be made, the way that its player picks (ruling 10)") {
  const std::string floor = ".. .. ../t> S^ ../.. .. ..";
  CHECK(Shop{floor}.play("run shove").moves() == "shove left, shove forward, shove right");
  CHECK(after(floor, "run shove, shove left") == ".. S^ ../t> .. ../.. .. ..");
  CHECK(after(floor, "run shove, shove forward") == ".. .. ../t> .. S^/.. .. ..");
  CHECK(after(floor, "run shove f1, shove right") == ".. .. ../.. t> ../.. S^ ..");
  CHECK(after("t> S^ L^ ..", "run shove, shove forward") == "t> Sn L^ ..");
  CHECK(after("t> S^ ..", "run shove, shove left") == "t> Sn ..");
  CHECK(after("t> S^/.. ()", "run shove, shove right") == "t> ../.. ()");
  CHECK(after("t> [] ..", "run shove, shove forward") == "t> .. []");
  CHECK(after("t>|S^ ..", "run shove left") == "t^|S^ ..");
}

TEST_CASE("Rogues: a Forcer pushes by six less the distance (ruling 10)") {
  CHECK(after("s> S^ .. .. .. .. .. ..", "run forcer") == "s> .. .. .. .. .. S^ ..");
  CHECK(after("s> .. .. .. .. S^ .. ..", "run forcer") == "s> .. .. .. .. .. S^ ..");
  CHECK(after("s> .. .. .. .. .. S^ ..", "run forcer") == "s> .. .. .. .. .. S^ ..");
  CHECK(after("s> .. .. .. .. .. S^", "run forcer") == "s> .. .. .. .. .. S^");
  CHECK(after("s> .. .. .. S^ .. ..", "run forcer") == "s> .. .. .. .. .. S^");
  CHECK(after("s> .. .. .. S^ ..", "run forcer") == "s> .. .. .. .. Sn");
  CHECK(after("s> S^ .. L^ ..", "run forcer") == "s> .. Sn L^ ..");
  CHECK(after("s> S^ .. () .. L^", "run forcer") == "s> .. .. () .. L^");
}

TEST_CASE("Rogues: a Tractor pulls, as far as the square in front, and does no harm (ruling 10)") {
  CHECK(after("s> .. .. .. S^", "run tractor") == "s> .. S^ .. ..");
  CHECK(after("s> .. .. .. .. S^", "run tractor") == "s> .. .. .. S^ ..");
  CHECK(after("s> .. S^ L^", "run tractor") == "s> S^ .. L^");
  CHECK(after("s> S^", "run tractor") == "s> S^");
  CHECK(after("s> .. .. .. .. .. S^", "run tractor") == "s> .. .. .. .. .. S^");
  CHECK(after("s> .. () S^", "run tractor") == "s> .. () ..");
}

TEST_CASE("Rogues: walls stop beams, pits do not, and a crate is a target (ruling 5)") {
  CHECK(after("s> ..|S^ ..", "run forcer") == "s> ..|S^ ..");
  CHECK(after("s> () .. .. S^ .. ..", "run forcer") == "s> () .. .. .. .. S^");
  CHECK(after("s> .. [] S^", "run tractor") == "s> [] .. S^");
}

TEST_CASE("Rogues: PROGRAM hands the next instructions to a neighbour (ruling 11)") {
  CHECK(Shop{".. S^ ../[] n^|L^/.. B^ .."}.play("run program f1").moves() == "hack b3, hack b2");
  CHECK(after("n> S> .. .. .. ..", "run program f2 f2 left, hack b1") == "n> .. .. .. .. S^");
  CHECK(after("n> S> .. ..", "run program left, hack a1") == "n^ S> .. ..");
  // No automatic turning, and no special.
  CHECK(after("n> L> .. ..|.. S^", "run program f2 f2, hack b1") == "n> .. .. L>|.. S^");
  CHECK(after("n> H> .. S^", "run program f1, hack b1") == "n> .. H> S^");
  // It pushes and grinds as a Retro does.
  CHECK(after("n> S> L^ ..", "run program f2, hack b1") == "n> .. S> Ln");
}

TEST_CASE("Rogues: control lasts until the next PROGRAM, or the Bot's end (ruling 11)") {
  CHECK(after("S^ n> L^", "run program left program right, hack a1, hack c1") == "S< n> L>");
  CHECK(after("n> S> () L^", "run program f2 f1 left, hack b1") == ".. n^ () L^");
  // The Servobot has left, so the second PROGRAM finds nobody.
  CHECK(after("n> S> ..", "run program f1 program left, hack b1") == "n^ .. S>");
  // A Short Circuit, drawn for the crate, stuns the Servobot, which was boxed in.
  Shop shop{"n> S> []"};
  shop.deal("servobot").luck("short-circuit").play("run program f1 left, hack b1");
  CHECK(shop.picture() == "n^ Se ..");
}

TEST_CASE("Rogues: another Retro can be programmed, but not a stunned Bot or the Bossbot") {
  CHECK(after("n> t> ..", "run program f1, run, hack b1") == "n> .. t>");
  CHECK(after("n> n> S^ ..", "run program f1, run, hack b1") == "n> n> S^ ..");
  CHECK(after("n> Se ..", "run program left") == "n^ Se ..");
  CHECK(after("n> B>", "run program left") == "n^ B>");
}

TEST_CASE("Rogues: a Retro stunned before its run carries out three instructions (ruling 9)") {
  CHECK(after("te .. .. .. ..", "run f1 f1 f1 f1") == ".. .. .. t> ..");
  CHECK(after("te ..", "run") == "t> ..");
  Shop shop{"L> .. .. .. t> .. .. .. .."};
  CHECK(shop.deal("lasbot").play("run f1 f1 f1 f1").picture() == ".. .. .. L> .. .. .. t> ..");
}

TEST_CASE("Rogues: one stunned during its run stops, and pays in the next round (ruling 9)") {
  // The crate's Calamity brings in a Hazbot, which steps up behind the Treadbot.
  Shop shop{"=.. t> []"};
  shop.deal("hazbot").luck("surplus").play("run f1 left left, pass");
  CHECK(shop.state.pieces[0] == Piece{1, east, true});
  CHECK(shop.state.round == 3);
  CHECK(shop.state.working_slots_of(0) == 3);
}

TEST_CASE("Rogues: damage to a stunned Bot adds nothing (ruling 9)") {
  Shop shop{"t> S^"};
  CHECK(shop.play("run f3 f3").picture() == "t> Sn");
  CHECK(shop.count(Kind::stunned) == 1);
  CHECK(shop.deal("servobot").play("run").picture() == "t> S^");
}

TEST_CASE("Rogues: a Retro comes in with its first instruction, or waits (ruling 10)") {
  const auto entering = [](const std::string& floor, const std::string& type,
                           const std::string& run) {
    return Shop{floor}.wait(type, "a1").play(run).picture();
  };
  CHECK(entering("=.. .. ..", "treadbot", "run f2 left") == "=.. t^ ..");
  CHECK(entering("=S^ .. ..", "treadbot", "run f1") == "=t> S^ ..");
  CHECK(entering("=S^ .. ..", "nanobot", "run f2") == "=S^ n> ..");
  CHECK(entering("=S^ .. ..", "nanobot", "run f1 f2") == "=S^ .. ..");
  CHECK(entering("=S^ L^ ..", "treadbot", "run f1") == "=Sn L^ ..");
  CHECK(entering("=S^ .. ..", "shotbot", "run forcer f1") == "=S^ .. ..");

  Shop shop{"=.. .."};
  shop.wait("treadbot", "a1").play("run left right f1");
  CHECK(shop.state.pieces[0] == Piece{first_outside, east});
  shop.state.round = 1;
  CHECK(shop.refusal_of("run left f1") == "Your first program must start with a forward move.");
  CHECK(shop.refusal_of("run f3") == "");
  CHECK(shop.refusal_of("run") == "");
}

TEST_CASE("Rogues: nothing reaches Retros outside, and none inside can leave (ruling 10)") {
  Shop shop{"=.. .. .. L<"};
  shop.wait("nanobot", "a1").wait("nanobot", "a1").deal("lasbot").play("run, run");
  CHECK(shop.picture() == "=L< .. .. ..");
  CHECK(shop.state.pieces[0].at == first_outside);
  CHECK(shop.state.pieces[1].at == first_outside);
  CHECK(after("=.. t<", "run f3") == "=t< ..");
  CHECK(after("=t^ t<", "run, run f1") == "=tn t<");
}

}  // namespace retro::rogues

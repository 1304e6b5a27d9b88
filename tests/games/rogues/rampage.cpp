#include "games/rogues/rules/referee.hpp"
#include "games/rogues/support.hpp"

namespace retro::rogues {

using Kind = Happening::Kind;

TEST_CASE("Rogues: each type has the figures, move and turn of the rulebook's table") {
  std::string table;
  for (const RogueType& type : built_in_content().rogues) {
    table += type.id + " " + std::to_string(type.figures) + " " + std::to_string(type.move) +
             (type.turn == to_the_left ? " left, " : " right, ");
  }
  CHECK(table ==
        "servobot 6 5 right, hazbot 4 3 right, lasbot 4 3 right, grillbot 4 3 left, "
        "visebot 8 3 left, progbot 4 3 left, bossbot 1 5 right, minionbot 1 3 left, ");
}

TEST_CASE("Rogues: a Rogue turns for free at walls, doors, crates, pits and Bots (ruling 4)") {
  CHECK(after_rogues("servobot", "S> .. .. .. .. .. ..") == ".. .. .. .. .. S> ..");
  // One step east, then south for the other four.
  const std::string below = "/.. .. ../.. .. ../.. .. ../.. .. ..";
  const std::string arrived = "/.. .. ../.. .. ../.. .. ../.. Sv ..";
  for (const std::string obstacle : {"|..", " []", " ()", " L^", " t^"}) {
    CHECK(after_rogues("servobot", "S> .." + obstacle + below) == ".. .." + obstacle + arrived);
  }
  CHECK(after_rogues("servobot", "S> .. ..=") == ".. S> ..=");
  CHECK(after_rogues("grillbot", ".. ../.. ../G> ..") == ".. G^/.. ../.. ..");
  CHECK(after_rogues("servobot", "S> ## .. .. .. ..") == ".. ## .. .. .. S>");
}

TEST_CASE("Rogues: one that is boxed in keeps its facing, and still has its special (ruling 4)") {
  CHECK(after_rogues("servobot", "() S^ []") == "() S^ []");
  CHECK(after_rogues("lasbot", "L> () S^") == "L> () Sn");
  CHECK(after_rogues("grillbot", "G> S^") == "G> Sn");
  CHECK(after_rogues("hazbot", "H> S^") == "H> S^");
}

TEST_CASE("Rogues: a stunned Rogue only stands up, facing as it did") {
  CHECK(after_rogues("lasbot", "Le .. S^") == "L> .. S^");
}

TEST_CASE("Rogues: a Hazbot hurts what it steps up to, and then turns (ruling 6)") {
  CHECK(after_rogues("hazbot", "H> .. S^/.. .. ../.. .. ..") == ".. .. Sn/.. .. ../.. Hv ..");
  CHECK(after_rogues("hazbot", "H> .. .. .. S^") == ".. .. .. H> Sn");
  CHECK(after_rogues("hazbot", "H> .. .. ..|S^") == ".. .. .. H>|S^");
  CHECK(after_rogues("hazbot", "H> .. [] ..") == ".. .. .. H>");
}

TEST_CASE("Rogues: a Lasbot hits the first thing ahead, over pits and not through walls") {
  CHECK(after_rogues("lasbot", "L> .. .. .. () .. S^ H^") == ".. .. .. L> () .. Sn H^");
  CHECK(after_rogues("lasbot", "L> .. .. .. ..|S^") == ".. .. .. L> ..|S^");
  CHECK(after_rogues("lasbot", "L> .. .. .. [] S^") == ".. .. .. L> .. S^");
}

TEST_CASE("Rogues: a Grillbot burns three squares, round any open corner (ruling 5)") {
  const auto burnt = [](const std::string& floor) { return after_rogues("grillbot", floor); };
  CHECK(burnt(".. .. .. S^ S^/G> .. .. .. S^/.. .. .. .. S^") ==
        ".. .. .. S^ Sn/.. .. .. G> Sn/.. .. .. .. Sn");
  CHECK(burnt(".. .. .. .. S^/G> .. .. ..|S^/.. .. .. ..|S^") ==
        ".. .. .. .. Sn/.. .. .. G>|S^/.. .. .. ..|S^");
  CHECK(burnt(".. .. .. ..|S^/G> .. .. .. ()") == ".. .. .. ..|Sn/.. .. .. G> ()");
  CHECK(burnt(".. .. .. .. S^/+  +  +  +--+--+/G> .. .. .. ..") ==
        ".. .. .. .. S^/+  +  +  +--+--+/.. .. .. G> ..");
}

TEST_CASE("Rogues: a Visebot pushes, grinds once and turns (ruling 6)") {
  CHECK(after_rogues("visebot", "V> S^ .. .. ..") == ".. .. .. V> S^");
  // A push, a grind, and the last step north.
  CHECK(after_rogues("visebot", ".. .. ../.. .. ../V> S^ ..") == ".. .. ../.. V^ ../.. .. Sn");
  CHECK(after_rogues("visebot", "V> .. S^ .. L^") == ".. .. V^ Sn L^");
  CHECK(after_rogues("visebot", ".. .. ../.. .. ../.. .. ../V> [] ..") ==
        "V^ .. ../.. .. ../.. .. ../.. [] ..");

  Shop shop{".. .. ../.. .. ../V> S^ ()"};
  CHECK(shop.deal("visebot").play("run").picture() == ".. V^ ../.. .. ../.. .. ()");
  CHECK(shop.state.catches_of(0) == 0);
}

TEST_CASE("Rogues: a Progbot forces each neighbour forward, at every step (ruling 7)") {
  // The Servobot is beside it again after the second step.
  CHECK(after_rogues("progbot", "P> .. .. ../.. S> .. ..") == ".. .. .. P>/.. .. .. S>");
  CHECK(after_rogues("progbot", "P> .. .. ../+  +--+  +  +/.. S> .. ..") ==
        ".. .. .. P>/+  +--+  +  +/.. S> .. ..");
  CHECK(after_rogues("progbot", "P> .. .. ../.. Se [] ..") == ".. .. .. P>/.. Se [] ..");
  // No turning at the pit, and no laser.
  CHECK(after_rogues("progbot", "P> .. .. ../() S< .. ..") == ".. .. .. P>/() .. .. ..");
  CHECK(after_rogues("progbot", "P> .. .. .. L> .. S^") == ".. .. .. P> .. L> S^");
  CHECK(after_rogues("progbot", "P> .. .. .. S> L^ ..") == ".. .. .. P> .. S> L^");
  CHECK(after_rogues("progbot", "P> .. .. .. n> L^ ..") == ".. .. .. P> n> L^ ..");
}

TEST_CASE("Rogues: forced Bots are listed first, and go clockwise from the front (ruling 7)") {
  // The Servobot pushes the Progbot back, and the Lasbot, no longer beside it, still moves.
  CHECK(after_rogues("progbot", "P> .. .. .. S</.. .. .. L> ..") ==
        ".. .. P> S< ../.. .. .. .. L>");
  // Pushed back after its first step, it steps up to the Servobot, turns twice and goes west.
  CHECK(after_rogues("progbot", ".. .. P> .. S<") == "P< .. .. S< ..");
  // The Lasbot to its right grinds it against the wall, which ends its move.
  CHECK(after_rogues("progbot", "P> .. .. ../.. L^ .. ..") == ".. Pe .. ../.. L^ .. ..");
}

TEST_CASE("Rogues: the Bossbot forces like a Progbot, and cannot be forced or hurt") {
  CHECK(after("B> .. .. .. .. .. S> ..", "run") == ".. .. .. .. .. B> .. S>");
  CHECK(after("t> B^", "run f1") == "t> B^");
  // Boxed in at first, it is left facing the pit when the Progbot comes back beside it.
  CHECK(after_rogues("progbot", ".. P< ../() B> ()") == ".. .. P>/() B> ()");
}

TEST_CASE("Rogues: the Bossbot moves first, then the Minionbot, then each seat (ruling 2)") {
  Shop shop{"S^|t^|M^|L^|B^|s^"};
  shop.deal("servobot", 0).deal("lasbot", 1).state.first = 1;
  shop.play("run left, run left");
  std::vector<Square> order;
  for (const Happening& happening : shop.trace) {
    if (happening.kind == Kind::acts || happening.kind == Kind::obeys) {
      order.push_back(shop.state.pieces[happening.piece].at);
    }
  }
  CHECK(order == std::vector<Square>{4, 2, 3, 5, 0, 1});
  CHECK(shop.state.first == 0);
}

TEST_CASE("Rogues: a type moves from the nearest, clockwise, and outer first (ruling 3)") {
  Shop shop{"V^ .. .. .. ../.. V^ .. .. ../.. .. .. .. V^/.. .. V^ .. ../V^ .. .. .. V^"};
  const auto order = [&](int seats, Seat seat) {
    shop.state.options.seats = seats;
    std::string squares;
    for (const PieceId rogue :
         marching_order(shop.state, seat, index_of(shop.content.rogues, "visebot"))) {
      squares += shop.scenario.floor.name_of(shop.state.pieces[rogue].at) + " ";
    }
    return squares;
  };
  CHECK(order(4, 0) == "c2 a1 a5 b4 e3 e1 ");
  CHECK(order(4, 1) == "b4 a5 e3 e1 c2 a1 ");
  CHECK(order(4, 3) == "e3 e1 c2 a1 a5 b4 ");
  CHECK(order(2, 1) == order(4, 2));
}

TEST_CASE("Rogues: only the Minionbot leaves by a door, and never by itself (ruling 4)") {
  CHECK(after("M> .. ..=", "run") == ".. M< ..=");
  CHECK(after("t> S^=", "run f1") == "t> Sn=");
  CHECK(after("n> S>=", "run program f1, hack b1") == "n> S>=");
  // Boxed in, it has not moved when the Retro runs.
  for (const auto& [floor, moves] : {std::pair{"t> M>=", "run f1"},
                                     {"t> M>=", "run shove, shove forward"},
                                     {"s> M>=", "run forcer"},
                                     {"n> M>=", "run program f1, hack c1"}}) {
    Shop shop{std::string{"L^|"} + floor};
    CHECK(shop.play(moves).state.is_minion_rescued);
    CHECK(shop.state.is_asking(Job::upgrade));
  }
}

}  // namespace retro::rogues

#include <set>

#include "core/text.hpp"
#include "games/rogues/support.hpp"

namespace retro::rogues {
namespace {

using Kind = Happening::Kind;
using testing::problem_in;

std::string moves_in(const Match& match) {
  std::vector<std::string> texts;
  for (ListedMove& move : match.now().position->moves(match.actors().first()))
    texts.push_back(std::move(move.text));
  return joined(texts, ", ");
}

State state_of(const Match& match) {
  return parse_position(Rogues::options(match.terms().setup), match.now().position->text());
}

}  // namespace

TEST_CASE("Rogues: seats place their own types in turn, innermost first (ruling 1)") {
  const std::string start =
      "option bossbot on\noption minionbot on\nchance lasbot visebot\n0 retro shotbot\n1 retro "
      "shotbot\n";
  CHECK(moves_in(rogues_match(start)) == "quick, place f7, place g7, place f6, place g6");
  // The fourth square is the only one left of its rank, so the first Visebot needs no move.
  const Match match = rogues_match(start + "0 place g6\n0 place f7\n0 place f6\n");
  const std::string position = match.now().position->text();
  for (const char* piece : {"bossbot=g6.s", "minionbot=f7.n", "lasbot1=f6.w", "visebot1=g7.e"}) {
    CHECK(position.find(piece) != std::string::npos);
  }
  CHECK(match.actors() == SeatSet::of(0));
  CHECK(moves_in(match) == "quick, place f8, place h7, place e6, place g5");
  CHECK(problem_in([&] {
          rogues_match(start + "0 place f8");
        }).ends_with("innermost free start squares."));
}

TEST_CASE("Rogues: the largest set-up has 22 Rogues, the Bossbot and the Minionbot (ruling 1)") {
  const std::string lines =
      "seats 4\noption bossbot on\noption minionbot on\nchance visebot servobot hazbot lasbot\n"
      "0 quick\n1 quick\n2 quick\n3 quick\n";
  const State state = state_of(rogues_match(lines));
  CHECK(state.round == 1);
  CHECK(state.rogues_left() == 23);
  CHECK(state.pieces[state.content().minion()].at != nowhere);
  CHECK(state.pieces[state.content().first_crate + 3].at != nowhere);
  std::set<Square> doors;
  for (Seat seat = 0; seat < 4; ++seat) doors.insert(state.pieces[seat].at);
  CHECK(doors.size() == 4);
  CHECK(state_of(rogues_match("option scenario first-shift\n" + lines)).rogues_left() == 9);
  CHECK(state_of(rogues_match("option crates off\n" + lines))
            .pieces[state.content().first_crate]
            .at == nowhere);
}

TEST_CASE("Rogues: each round deals the cards afresh, and passes the Pry Bar left") {
  Shop shop{"t^|t^|t^|L^|S^|H^"};
  shop.deal("lasbot", 0).deal("servobot", 1).deal("hazbot", 2);
  shop.luck("false-alarm hazbot lasbot").play("run, run, run");
  CHECK(shop.content.rogues[shop.state.crews[0].card].id == "hazbot");
  CHECK(shop.content.rogues[shop.state.crews[2].card].id == "servobot");
  CHECK(shop.state.first == 1);
  CHECK(shop.calamities() == 1);
  CHECK(actors(shop.state) == SeatSet::all(3));
}

TEST_CASE("Rogues: a catch is the running seat's, and a full set earns one upgrade (ruling 12)") {
  Shop shop{"t> L^ ()/() S^ ()/() () t^"};
  shop.deal("lasbot", 0).deal("servobot", 1).state.crews[0].catches[0] = 1;
  shop.play("run f1, run");
  CHECK(shop.state.catches_of(0) == 2);
  CHECK(shop.state.is_asking(Job::upgrade));
  CHECK(actors(shop.state) == SeatSet::of(0));

  Shop solo{"t> L^ ()/+  +--+  +/() L^ L^"};
  solo.deal("lasbot").state.crews[0].has_full_set = true;
  CHECK(solo.play("run f1").state.catches_of(0) == 1);
  CHECK(solo.state.round == 3);

  Shop partial{"t> L^ ()/+  +--+  +/S^ () t^"};
  partial.deal("lasbot", 0).deal("servobot", 1).play("run f1, run");
  CHECK(partial.state.round == 3);
}

TEST_CASE("Rogues: the Bossbot earns an upgrade, and the Minionbot in a pit nothing") {
  Shop boss{"t> B^ ()|L^"};
  CHECK(boss.play("run f1").state.is_asking(Job::upgrade));
  Shop minion{"t> M^ ()|L^"};
  CHECK(minion.play("run f1").state.round == 3);
  CHECK(minion.state.catches_of(0) == 0);
  CHECK(minion.calamities() == 1);
}

TEST_CASE("Rogues: a rescue by a Rogue earns nothing (ruling 12)") {
  Shop shop{"t^|V> M^="};
  shop.deal("visebot").play("run");
  CHECK(shop.state.is_minion_rescued);
  CHECK(shop.state.round == 3);

  // Nor does one by a Surplus that a run has set off.
  Shop surplus{"=.. M>=/+--+--+/t> []/+--+--+/V^|.."};
  surplus.state.agenda = {{Job::bury}, {Job::run}};
  surplus.state.crews[0].program = Program{}.with(Instruction::forward_1);
  surplus.state.agenda.push_back({Job::upgrade});
  surplus.deal("visebot").luck("surplus").play("pass, pass, surplus visebot a3");
  CHECK(surplus.state.is_minion_rescued);
  CHECK(surplus.state.round == 3);
}

TEST_CASE("Rogues: the team wins the moment that the last Rogue falls (ruling 13)") {
  Shop shop{"t> L^ ()|M^|s^"};
  // The rest of the program would have driven it in too.
  CHECK(shop.play("run f2, run").picture() == ".. t> ()|M^|s^");
  CHECK(outcome(shop.state).value_or(Outcome{}).winners == SeatSet::all(2));
  CHECK(shop.calamities() == 0);
  CHECK_FALSE(outcome(Shop{"t> L^ ()|B^"}.play("run f1").state));
}

TEST_CASE(
    "Rogues: a crate that breaks upgrades the Retros beside it, before its Calamity (ruling 17)") {
  Shop shop{".. s^ ../t> [] L^/+  +--+  +/.. t^ .."};
  shop.play("run, run f1, run");
  CHECK(shop.picture().starts_with(".. s^ ../t> .. L^"));
  CHECK(actors(shop.state) == SeatSet::of(0));
  CHECK(actors(shop.play("take gyro").state) == SeatSet::of(1));
  CHECK(shop.calamities() == 0);
  CHECK(shop.play("take armour").calamities() == 2);
}

TEST_CASE("Rogues: a special is finished, and a win counted, before any draw (ruling 17)") {
  Shop flames{"() []/G> S^/() []"};
  flames.state.catastrophes = 2;
  CHECK(flames.deal("grillbot").luck("catastrophe").play("run").picture() == "() ../G> Sn/() ..");
  // After one step south, it forces the Treadbot to push it into a pit, and the Shotbot into
  // another.
  Shop forced{".. Pv ../() .. t</.. sv ../.. () .."};
  forced.deal("progbot").play("run, run");
  CHECK(forced.picture() == ".. .. ../() t< ../.. .. ../.. () ..");
  CHECK(forced.state.result == State::Result::won);
  CHECK(forced.calamities() == 0);
}

TEST_CASE("Rogues: a crate fills a pit for good, and draws a Calamity") {
  Shop shop{"t> [] () .."};
  CHECK(shop.play("run f3").picture() == ".. .. ## t>");
  CHECK(shop.calamities() == 2);
  CHECK(shop.count(Kind::upgrades) == 0);
}

TEST_CASE("Rogues: a lost Retro is replaced by another type, at the nearest door (ruling 15)") {
  Shop shop{"=.. t> () .. .. ..=/L^|.. .. .. .. .."};
  shop.give("gyro").state.crews[0].catches[0] = 2;
  CHECK(shop.play("run f2 left").calamities() == 1);
  CHECK(shop.moves() == "retro shotbot, retro nanobot");
  shop.play("retro nanobot");
  CHECK(shop.state.pieces[0].at == shop.scenario.floor.door_named("a2"));
  CHECK(shop.state.crews[0].upgrades.none());
  CHECK(shop.state.catches_of(0) == 2);
  CHECK(shop.play("run f1").picture().starts_with("=n> .. ()"));
  CHECK(Shop{"=t> () ..="}.play("run f1, retro shotbot").moves() == "door a1, door c1");
}

TEST_CASE(
    "Rogues: a seat whose Retro is lost still moves its Rogues, and runs next round (ruling 15)") {
  Shop shop{"=.. t> s^ ()/+--+--+--+--+/L> .. .. .."};
  shop.deal("lasbot", 1).play("run f1, run f1, retro treadbot");
  CHECK(shop.picture() == "=.. .. t> ()/+--+--+--+--+/.. .. .. L>");
  CHECK(shop.state.round == 3);
}

}  // namespace retro::rogues

#include "games/rogues/computer/judgement.hpp"
#include "games/rogues/rules/foresight.hpp"
#include "games/rogues/support.hpp"

namespace retro::rogues {
namespace {

/// Lets a computer make the first actor's moves until the round is over.
void play_round(Shop& shop, Level level) {
  FastRandom random{1};
  for (const int round = shop.state.round; shop.state.round == round && !shop.state.is_over();) {
    const View view = view_of(shop.state, actors(shop.state).first());
    shop.play(move_text(shop.state, Judge::choose(view, {level}, random)));
  }
}

Program plan_for(const Shop& shop, Seat seat) {
  FastRandom random{1};
  return Judge::choose(view_of(shop.state, seat), {Level::expert}, random).program;
}

}  // namespace

TEST_CASE("Rogues: every level takes a Rogue that stands at a pit's edge, with each Retro") {
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
    for (const char* floor : {"t> L^ ()", "t> L^ ../.. () ..", "s> () L^", "n> L> ()"}) {
      Shop shop{floor};
      play_round(shop, level);
      CHECK(shop.state.result == State::Result::won);
    }
  }
}

TEST_CASE("Rogues: a computer aims at where a Rogue will be") {
  Shop shop{"L> .. .. .. ../+--+--+--+  +--+/.. .. .. () ../s> .. .. .. .."};
  shop.deal("lasbot");
  play_round(shop, Level::expert);
  CHECK(shop.state.result == State::Result::won);
}

TEST_CASE("Rogues: a computer plans around a teammate's draft") {
  // Either Treadbot can reach the Lasbot, and only the second the Hazbot.
  Shop shop{"t> L^ () () ()/() t^ () () ()/() .. .. .. ../() () () () H^/() () () () ()"};
  const auto left_after = [&](const Program& own) {
    Outlook outlook{shop.state};
    outlook.state.crews[1].program = own;
    outlook.begin();
    outlook.finish();
    return outlook.state.rogues_left();
  };
  CHECK(left_after(plan_for(shop, 1)) <= 1);
  const Program alone = plan_for(shop, 1);
  pencil_in(shop.state, 0, parse_move(shop.state, "run f1"));
  CHECK(left_after(plan_for(shop, 1)) == 0);
  CHECK(plan_for(shop, 1) != alone);
}

TEST_CASE("Rogues: computers that plan together leave a Rogue to the one who can reach no other") {
  const auto is_won_with = [](SeatSet partners) {
    // In three instructions either Treadbot can sink both Lasbots, or the second the Hazbot.
    Shop shop{
        "() () () () () () () () ()/t> L^ () () () () () () ()/L^ t^ .. .. .. .. .. H^ ()/() () () "
        "() () () () () ()"};
    shop.state.now.jam = 3;
    FastRandom random{1};
    for (const Seat seat : {1, 0}) {
      const Effort effort{.level = Level::expert, .partners = partners};
      shop.state.crews[seat].program =
          Judge::choose(view_of(shop.state, seat), effort, random).program;
      shop.state.crews[seat].is_ready = seat == 1;
    }
    Outlook outlook{shop.state};
    outlook.begin();
    outlook.finish();
    return outlook.state.rogues_left() == 0;
  };
  CHECK(is_won_with(SeatSet::all(2)));
  CHECK_FALSE(is_won_with({}));
}

TEST_CASE("Rogues: one Catastrophe short of defeat, a computer gives up an upgrade") {
  Shop shop{"t^|L^"};
  shop.give("emitter").luck("catastrophe").state.catastrophes = 1;
  play_round(shop, Level::easy);
  CHECK(shop.state.catastrophes == 1);
}

TEST_CASE("Rogues: the forecast is the round itself, without its Calamities") {
  Shop shop{"L> .. .. .. .. ../.. .. .. t^ .. ../.. .. .. [] () .."};
  pencil_in(shop.deal("lasbot").state, 0, parse_move(shop.state, "run right f1 left f1"));
  Outlook outlook{shop.state};
  outlook.begin();
  outlook.finish();
  CHECK(outlook.state.discards == shop.state.discards);
  CHECK(outlook.state.pieces == shop.play("run right f1 left f1").state.pieces);
  CHECK(shop.picture() == ".. .. .. L> t^ ../.. .. .. .. .. ../.. .. .. [] () ..");
}

}  // namespace retro::rogues

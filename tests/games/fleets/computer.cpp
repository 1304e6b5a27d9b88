#include "games/fleets/support.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "app/catalogue.hpp"
#include "games/fleets/computer/guesses.hpp"
#include "games/fleets/computer/judgement.hpp"
#include "games/fleets/computer/prospects.hpp"
#include "games/fleets/training/learning.hpp"
#include "games/fleets/training/sparring.hpp"
#include "search/advice.hpp"

using namespace retro;
using namespace retro::testing;

namespace {

std::string choice(const War& war, Level level) {
  const Match& match = war.match();
  const Seat seat = match.actors().first();
  return listing_for("fleets").computer->choose(
      match.terms().setup, match.now().position->view(seat), seat, {.level = level, .seed = 1});
}

/// A card is in a pile, under construction, in play or debris, unless the debris has been cleared.
int cards_in(const fleets::State& state) {
  auto count = std::ssize(state.field.ships);
  for (const fleets::Secrets& own : state.secrets) {
    count += std::ssize(own.deck) + std::ssize(own.hand) + std::ssize(own.face_down) +
             std::ssize(own.removed);
  }
  for (const fleets::Place place : state.field.places()) {
    count += 1 + std::ssize(state.field.world(place).upgrades) + debris_at(state.field, place);
  }
  return static_cast<int>(count);
}

}  // namespace

TEST_CASE(
    "The Fleets computer's choice does not depend on the other hand, deck or face-down cards") {
  const Level level =
      GENERATE(Level::random, Level::easy, Level::medium, Level::hard, Level::expert);
  const std::string own = "| ; earth ; s1=light-bomber orbital=4 | tracker=1 ";
  CHECK(choice(War{own + "hand=lav deck=lav ; mars ; moon-1212 ; p1=lav"}, level) ==
        choice(War{own + "hand=destroyer deck=university ; mars ; moon-1212 ; p1=battleship"},
               level));
}

TEST_CASE("The Fleets computer defends its Homeworld, and takes a win") {
  CHECK(choice(War{"| ; earth ; s1=battleship | ; mars ; s2=destroyer at=A1 spent=3"}, Level::hard)
            .starts_with("attack s1 s2"));
  CHECK(choice(War{"| ; earth ; s1=battleship at=B1 | ; mars damage=3"}, Level::hard)
            .starts_with("bombard s1 B1"));
  CHECK(choice(War{"| ; earth ; s1=battleship at=B1 | ; mars destroyed"}, Level::easy) == "end");
}

TEST_CASE("The Fleets computer scuttles ships that can never reach the enemy, for one that can") {
  // Jupiter's track is never below 4, and a Destroyer has 3 delta-vee.
  War war{"quiet=5 | ; mars ; s1=destroyer ; p1=missile-frigate counters=4 | ; jupiter"};
  for (int move = 0; move < 6 && war.field().mover == 0; ++move) war.play(choice(war, Level::hard));
  CHECK(war.item("s1").starts_with("s1=missile-frigate"));
}

TEST_CASE("Computers play any deck legally, and no card is lost or made") {
  const fleets::Content& content = fleets::built_in_content();
  FastRandom random{GENERATE(1U, 2U, 3U, 4U)};
  fleets::State state = set_up(fleets::Options{}, random, nullptr);
  for (const Seat seat : {0, 1}) {
    fleets::Deck deck{random.below(3)};
    while (deck.size() < 31) deck.push_back(3 + random.below(41));
    apply(state, seat, {.verb = fleets::Verb::deck, .deck = deck}, random, nullptr);
  }
  int cleared = 0;
  while (!outcome(state)) {
    const Seat seat = state.field.mover;
    const fleets::Move move = fleets::Judge::choose(
        view_of(state, seat), {.level = seat == 0 ? Level::hard : Level::medium}, random);
    REQUIRE(!refusal(state, seat, move));
    fleets::Events events;
    apply(state, seat, move, random, &events);
    for (const fleets::Event& event : told_to(seat, events)) {
      cleared +=
          event.what == fleets::Event::What::swept || event.what == fleets::Event::What::reclaimed
              ? 1
              : 0;
      REQUIRE(in_english(*words_for(state.options, event)).find('{') == std::string::npos);
    }
    REQUIRE(cards_in(state) + cleared == 2 * (1 + content.deck_size));
  }
  CHECK(parse_position(state.options, position_text(state)) == state);
}

TEST_CASE("No computer circles on Jupiter's free burns") {
  using namespace retro;
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
    Match match = testing::fleets_match(
        "position | ; jupiter ; moon-1212 ; s1=lav at=B1 orbital=3 ; s2=light-bomber at=B1 "
        "orbital=2 ; s3=elite-fighter at=A2 orbital=2 spent=4"
        " | ; mars ; asteroid-colony-2122 ; s4=destroyer orbital=2 ; s5=lav at=B2");
    for (int moves = 0; moves < 70 && match.actors().contains(0); ++moves) {
      testing::play(
          match, 0,
          listing_for("fleets").computer->choose(match.terms().setup, match.now().position->view(0),
                                                 0, {.level = level, .percent = 2}));
    }
    CHECK_FALSE(match.actors().contains(0));
  }
}

TEST_CASE("The Fleets computer refits a ship that can never reach the enemy, for one that can") {
  // A Heavy Frigate and a Missile Frigate cost the same, and only the second can bombard Jupiter.
  const War war{"| hand=missile-frigate ; mars ; s1=heavy-frigate | ; jupiter"};
  CHECK(choice(war, Level::hard) == "refit s1 missile-frigate");
}

TEST_CASE("The Fleets computer builds a facility if its ships need one, and not otherwise") {
  // Mars can build Destroyers, and no fighters.
  const auto plan_for = [](const std::string& deck) {
    return choice(
        War{"phase=construction | hand=fighter-facilities deck=" + deck + " ; mars | ; earth"},
        Level::hard);
  };
  CHECK(plan_for("elite-fighter,elite-fighter") == "lay fighter-facilities A1");
  CHECK(plan_for("destroyer,destroyer") == "end");
}

TEST_CASE("The Fleets computer guesses the other deck from the cards that it has seen") {
  const fleets::Content& content = fleets::built_in_content();
  FastRandom random{1};
  const auto share_of = [&](const fleets::State& state, const std::string& card) {
    int all = 0;
    int found = 0;
    for (int world = 0; world < 50; ++world) {
      const fleets::State guess = likely_world(view_of(state, 0), random);
      for (const fleets::CardId id : guess.secrets[1].deck) {
        ++all;
        found += content[id].id == card ? 1 : 0;
      }
    }
    return found / static_cast<double>(all);
  };
  // The hidden cards are the same in both. No ready-made deck of Mars has either fleet.
  const auto facing = [](const std::string& ship) {
    std::string position = "| ; earth | deck=university,university,university,university ; mars";
    for (int id = 1; id <= 8; ++id) position += " ; s" + std::to_string(id) + "=" + ship;
    return War{position}.state();
  };
  CHECK(share_of(facing("light-bomber"), "light-bomber") > 0.5);
  CHECK(share_of(facing("light-corvette"), "light-bomber") < 0.2);
}

TEST_CASE("Even the easy Fleets computer beats a player who only ends turns, with every deck") {
  for (const fleets::DeckList& list : fleets::built_in_content().decks) {
    CAPTURE(list.title);
    FastRandom random{1};
    fleets::State state = fleets::game_with({list.cards, list.cards}, random);
    while (!outcome(state)) {
      const Seat seat = state.field.mover;
      const fleets::Move move =
          seat == 0 ? fleets::Judge::choose(view_of(state, 0), {.level = Level::easy}, random)
                    : fleets::Move{fleets::Verb::end};
      apply(state, seat, move, random, nullptr);
    }
    CHECK(outcome(state)->winners == SeatSet::of(0));
  }
}

TEST_CASE(
    "Practice teaches a new network that a siege is good, and the one that is shipped knows it",
    "[slow]") {
  fleets::Weights weights = fleets::built_in_weights();
  weights.network = {};
  FastRandom random{1};
  fleets::Learner learner{weights, random};
  const fleets::State ahead =
      War{"| ; earth ; s1=battleship at=B1 ; s2=battleship at=B1 | ; mars damage=3"}.state();
  const auto chance = [&] {
    return weights.network.chance_for(weights.network.hidden_for(features_of(ahead)));
  };
  const float at_first = chance();
  for (int round = 0; round < 3; ++round) learner.practise(10);
  CHECK(chance() > at_first);
  CHECK(prospects_of(ahead, 0) > 0.9F);
}

// The start, the phases, the end, and who is told what.

#include "core/json.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "games/fleets/rules/words.hpp"
#include "games/fleets/support.hpp"
#include "match/reports.hpp"

using namespace retro;
using namespace retro::testing;
using fleets::Phase;
using Moves = std::vector<std::string>;

namespace {

/// Everything that a viewer has ever been sent.
std::string sent_to(Seat viewer, const Match& match) {
  std::string all =
      json_text(log_report(match, viewer, 0)) + json_text(status_report(Host{match, 0}));
  for (int moves = 0; moves <= match.now().moves_made; ++moves)
    all += json_text(snapshot_report(Host{match, 0}, viewer, moves));
  return letters_of(all);
}

}  // namespace

TEST_CASE("Both seats submit a deck, draw its top five cards, and a coin says who begins") {
  Match match = fleets_match("chance 1");
  CHECK(match.actors() == SeatSet::all(2));
  play(match, 1, "deck Mars, 28x L.A.V., Destroyer x2");
  play(match, 0, "deck earth");
  const fleets::State state = parse_position(fleets::Options{}, match.now().position->text());
  CHECK(in_english(Phrase{"list"}.with(
            "items", card_names(fleets::built_in_content(), state.secrets[0].hand))) ==
        "Fast Attack Craft, Fast Attack Craft, Asteroid Colony 4443, Light Bomber, Research "
        "Station 1232");
  CHECK(state.secrets[1].deck.size() == 25);
  CHECK(match.actors() == SeatSet::of(1));
  // The first Upkeep has moved the tracker, and Maneuvers has passed by itself.
  CHECK(std::vector{state.field.sides[0].tracker, state.field.sides[1].tracker} ==
        std::vector{0, 1});
  CHECK(state.field.phase == Phase::research);
}

TEST_CASE("A deck is one Homeworld and exactly 30 other cards") {
  const auto problem = [](const std::string& deck) {
    return problem_in([&] { fleets_match("0 deck " + deck); });
  };
  CHECK(problem("Earth, 30x Battleship") == "");
  CHECK(problem("Earth, 29x Battleship") ==
        "At line 3: A deck has 30 cards besides its Homeworld, and this one has 29.");
  CHECK(problem("Destroyer, 30x Battleship") == "At line 3: A deck needs a Homeworld.");
  CHECK(problem("earth mars") == "At line 3: A deck has only one Homeworld.");
  CHECK(problem("Earth, 30x Batleship") ==
        "At line 3: There is no card “Batleship”. Did you mean Battleship?");
}

TEST_CASE("The tracker goes round in its owner's Upkeeps") {
  War war{"| tracker=3 ; earth | ; mars"};
  std::vector<int> tolls;
  for (int round = 0; round < 5; ++round)
    tolls.push_back(toll_at(war.play("end, end").field(), {1, 0}));
  CHECK(tolls == std::vector{3, 4, 3, 4, 3});
  CHECK(war.field().sides[0].tracker == 0);
}

TEST_CASE("Phases come in order, and one with nothing to do passes by itself") {
  War war{"| hand=lav deck=lav ; earth damage=1 ; s1=lav | ; mars"};
  CHECK(war.refusal("research A1") == "That move does not belong in Maneuvers.");
  CHECK(war.play("next").field().phase == Phase::research);
  CHECK(War{war}.play("research A1").field().phase == Phase::construction);
  CHECK(war.play("next").field().phase == Phase::repair);
  CHECK(war.play("next").refusal("next") == "No later phase has anything to do. End the turn.");
  // An empty deck draws nothing, and loses nothing.
  CHECK(war.play("end").moves() == Moves{"end"});
}

TEST_CASE("A Debris Sweeper clears 2 debris in Upkeep, and asks only when there is a choice") {
  const auto swept = [](const std::string& debris) {
    return War{"mover=1 | ; earth debris=" + debris + " ; debris-sweeper | ; mars"}.play("end");
  };
  CHECK(swept("1,3").item("earth") == "earth");
  CHECK(swept("2,2,2").item("earth") == "earth debris=2");
  CHECK(swept("2,2,2,2,2 ; debris-sweeper").item("earth") == "earth debris=2");
  War war = swept("1,3,3");
  CHECK(war.moves() == Moves{"sweep A1 1", "sweep A1 3"});
  CHECK(War{war}.play("sweep A1 1").item("earth") == "earth debris=3");
  CHECK(war.play("sweep A1 3, sweep A1 3").item("earth") == "earth debris=1");
}

TEST_CASE("An Espionage Agency shows its owner the other deck's next card, and no more") {
  War war{"mover=1 | ; earth ; espionage-agency | deck=supergiant,destroyer ; mars"};
  CHECK(sent_to(0, war.match()).find("supergiant") == std::string::npos);
  war.play("end");
  CHECK(sent_to(0, war.match()).find("supergiant") != std::string::npos);
  CHECK(sent_to(0, war.match()).find("destroyer") == std::string::npos);
  CHECK(sent_to(spectator, war.match()).find("supergiant") == std::string::npos);
  CHECK(war.play("end, research B1").state().secrets[0].spied == fleets::no_card);
}

TEST_CASE("Hands, decks, face-down cards and removed cards are sent to their owner alone") {
  War war{
      "phase=research | hand=battleship,university,supergiant deck=destroyer,moon-1212 ; earth ; "
      "moon-2222 | ; mars"};
  war.play(
      "research A1, next, lay battleship A2, lay university A1, lay supergiant, build A2 p1, "
      "abandon p2, end");
  for (const char* secret : {"battleship", "university", "supergiant", "destroyer", "moon1212"}) {
    CAPTURE(secret);
    CHECK(sent_to(0, war.match()).find(secret) != std::string::npos);
    CHECK(sent_to(1, war.match()).find(secret) == std::string::npos);
    CHECK(sent_to(spectator, war.match()).find(secret) == std::string::npos);
  }
  CHECK(text_at(war.match().now().position->view(1), "field")
            .find("p1=ship at=A2 counters=2 ; p3=asset") != std::string::npos);
  CHECK(sent_to(spectator, fleets_match("0 deck jupiter")).find("jupiter") == std::string::npos);
}

TEST_CASE("A player wins at the end of the turn in which the other Homeworld falls") {
  War war{"| ; earth ; s1=destroyer at=B1 | ; mars ; supergiant", "5 6"};
  CHECK(!war.play("bombard s1 B1 2").match().now().outcome);
  CHECK(war.play("end").match().now().outcome.value().winners == SeatSet::of(0));
}

TEST_CASE("40 turns with no card drawn and no asset completed or destroyed are a draw") {
  War war{"quiet=1 | ; earth | ; mars"};
  for (int turn = 1; turn < 40; ++turn) war.play("end");
  CHECK(war.play("end").match().now().outcome.value().is_draw);

  const auto is_drawn_after = [](const std::string& own, const std::string& moves) {
    return War{"quiet=40 | " + own + " | ; mars ; moon-1212", "6"}
        .play(moves + ", end")
        .match()
        .now()
        .outcome.has_value();
  };
  CHECK(!is_drawn_after("deck=lav ; earth", "research A1"));
  CHECK(!is_drawn_after("; earth ; p1=moon-1212", "build A1 p1"));
  CHECK(!is_drawn_after("; earth ; s1=destroyer at=B2", "bombard s1 B2 1"));
  CHECK(is_drawn_after("; earth ; p1=lav", "build A1 p1"));
  CHECK(!fleets_match("option auto-draw off\nposition quiet=40 | ; earth | ; mars\n0 end")
             .now()
             .outcome);
  CHECK(fleets_match("0 deck earth\n1 deck mars\noffer-draw 0\naccept-draw 1")
            .now()
            .outcome.value()
            .is_draw);
}

TEST_CASE("Ending a turn warns of assets that could still work, and of debris") {
  const auto warnings = [](const std::string& own) {
    Moves words;
    for (const Phrase& warning :
         warnings_before_ending(view_of(War{"| " + own + " | ; mars"}.state(), 0)))
      words.push_back(in_english(warning));
    return words;
  };
  CHECK(warnings("hand=battleship ; earth ; s1=lav").empty());
  CHECK(warnings("hand=battleship ; earth ; moon-2222 ; manufactory-c tapped ; s1=lav") ==
        Moves{"Not yet used: Moon 2222 (A2)."});
  CHECK(warnings("; earth debris=1 ; s1=lav spent=6 ; s2=destroyer spent=3") ==
        Moves{"L.A.V. (s1) will be destroyed by debris.",
              "Destroyer (s2) will take 1 damage from debris."});
}

TEST_CASE("Faulty moves and positions of Fleets are refused with their cause") {
  const War war{"| ; earth ; s1=lav | ; mars"};
  CHECK(war.refusal("BURN S1 2") == "");
  CHECK(war.refusal("burn s1") == "This move should read: burn s1 ORBITAL");
  CHECK(war.refusal("transfer s1 C1").starts_with("“C1” is not an asset."));
  CHECK(war.refusal("transfer s1 B2") == "There is no such asset in play.");
  CHECK(war.refusal("fly s1").starts_with("“fly” is not one of: deck, sweep, burn"));
  for (const auto& [position, cause] : std::vector<std::pair<std::string, std::string>>{
           {"| ; earth", "A position has the turn and then each of the two seats"},
           {"| ; moon-1212 | ; mars", "Each side has one Homeworld"},
           {"| ; earth ; s1=lav at=B2 | ; mars", "“B2” is not an asset that can be used there."},
           {"| ; earth ; s1=lav orbital=5 | ; mars", "The asset has no orbital “5”."},
           {"| ; earth ; s1=lav damage=1 | ; mars", "“damage” must be a whole number from 0 to 0."},
           {"| ; earth ; s1=lav | ; mars ; s1=lav", "“s1” is given twice."},
           {"| ; earth damage=4 | ; mars", "A1 has as much damage as resistance."},
           {"| ; earth ; p1=lav ; p2=lav | ; mars", "“p2” needs an undestroyed asset to lie at"},
           {"| ; earth sweeps=2 | ; mars", "“sweeps” does not fit"},
       }) {
    CAPTURE(position);
    const std::string text = position;
    CHECK(problem_in([&] { fleets_match("position " + text); }).starts_with("At line 3: " + cause));
  }
}

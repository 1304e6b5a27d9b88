#include "core/text.hpp"
#include "games/fleets/rules/notation.hpp"
#include "games/fleets/support.hpp"

using namespace retro;
using namespace retro::testing;
using namespace retro::fleets;

namespace {

/// The title and the cards' ids, or the problem.
std::string reading(const std::string& text) {
  std::string result;
  const std::string problem = problem_in([&] {
    const DeckList list = read_deck_list(built_in_content(), text);
    result = list.title + ": " + joined(card_ids(built_in_content(), list.cards), " ");
  });
  return result + problem;
}

}  // namespace

TEST_CASE("A deck list is read however it is typed or saved") {
  const std::string cards = ": mars destroyer destroyer moon-1212 lav";
  for (const char* text : {
           "Mars\n2x Destroyer\nMoon 1212\nL.A.V.",
           "\xEF\xBB\xBFMARS\r\n\r\ndestroyer x2\r\n  moon 1212  \r\nlav\r\n",
           "Homeworld: Mars\n2 Destroyers\nMoon 1212 1\n1 × LAV # fast",
           "- Destroyer (2)\n- Moon 1212\n- Mars (Homeworld)\n- L.A.V.",
           "1. Mars\n2. Destroyer\n3. Destroyer\n4) Moon 1212\n5) L.A.V.",
           "Mars, Destroyer ×2, Moon 1212, L.A.V.",
           "Card\n\"Mars\"\n\"Destroyer\"\n\"Destroyer\"\n\"Moon 1212\"\n\"L.A.V.\"",
           "1,Mars\n2,Destroyer\n1,Moon 1212\n1,L.A.V.\n,,",
           "sep=;\nName;Qty\nMars;1\nDestroyer;2.0\nMoon 1212;\nL.A.V.;1\nTotal;5",
           "No\tCard\tQty\n1\tMars\t1\n2\tDestroyer\t2\n3\tMoon 1212\t1\n4\tL.A.V.\t1",
       }) {
    CAPTURE(text);
    CHECK(reading(text) == cards);
  }
  CHECK(reading("Red rush\n=====\n\nMars\n2x Destroyer\nMoon 1212\nLAV") == "Red rush" + cards);
  CHECK(reading("Wars\nMars\n2x Destroyer\nMoon 1212\nLAV") == "Wars" + cards);
  CHECK(reading("Card,How many\nMars,1\nDestroyer,2\nMoon 1212,1\nLAV,1") == cards);
  CHECK(reading("Mars\n\nMars\n2x Destroyer\nMoon 1212\nLAV") == "Mars" + cards);
  CHECK(reading("1,Mars\n2,LAV\n3,LAV\n4,LAV\n5,LAV\n6,LAV\n7,LAV\n8,LAV") ==
        ": mars lav lav lav lav lav lav lav");
}

TEST_CASE("A faulty deck list is refused with its line, and an unknown card with the nearest one") {
  CHECK(reading("Mars\n\n2x Destoyer") ==
        "At line 3: There is no card “Destoyer”. Did you mean Destroyer?");
  CHECK(reading("Mars\nMoon 1213") ==
        "At line 2: There is no card “Moon 1213”. Did you mean Moon 1212?");
  CHECK(reading("Mars\nmissile defense") ==
        "At line 2: There is no card “missile defense”. Did you mean Missile Defense System?");
  CHECK(reading("Erth\nDestroyer") == "At line 1: There is no card “Erth”. Did you mean Earth?");
  CHECK(reading("Mars\nLAV\nEarth") == "At line 3: A deck has only one Homeworld.");
  CHECK(reading("Mars\n1,Destroyer,4")
            .starts_with("At line 2: It is not clear which number is the count."));
  CHECK(reading("Card,Count\nMars,n/a").starts_with("At line 2: “n/a” is not a count."));
  CHECK(reading("Mars\nЭсминец").starts_with("At line 2: There is no card “Эсминец”."));
  CHECK(reading("Rush 2\n2x Dreadnought\nMars")
            .starts_with("At line 2: There is no card “Dreadnought”."));
  CHECK(reading("Mars\n300x LAV") == "At line 2: The list has more than 200 cards.");
  CHECK(reading("\n\n").starts_with("The list names no card."));
}

TEST_CASE("The ready-made decks are legal, and every deck reads back as it is written") {
  const Content& content = built_in_content();
  REQUIRE(sample_decks().size() == 3);
  for (const DeckList& sample : sample_decks()) {
    CHECK(!fault_of_deck(content, sample.cards));
    const DeckList read = read_deck_list(
        content, deck_list_text(content, {"2x Destroyer, #1: \"go\" # on", sample.cards}));
    CHECK(read.title == "2x Destroyer, #1: \"go\" # on");
    CHECK(read.cards == sample.cards);
  }
  for (const Card& card : content.cards) {
    if (card.kind != Kind::homeworld)
      CHECK(reading(card.name + " 2") == ": " + card.id + " " + card.id);
  }
}

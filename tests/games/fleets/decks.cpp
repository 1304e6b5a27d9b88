#include "core/pack.hpp"
#include "core/text.hpp"
#include "games/fleets/rules/notation.hpp"
#include "games/fleets/rules/words.hpp"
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
  CHECK(reading("Wars\n\nMars\n2x Destroyer\nMoon 1212\nLAV") == "Wars" + cards);
  CHECK(reading("Card,How many\nMars,1\nDestroyer,2\nMoon 1212,1\nLAV,1") == cards);
  CHECK(reading("Mars\n\nMars\n2x Destroyer\nMoon 1212\nLAV") == "Mars" + cards);
  CHECK(reading("1,Mars\n2,LAV\n3,LAV\n4,LAV\n5,LAV\n6,LAV\n7,LAV\n8,LAV") ==
        ": mars lav lav lav lav lav lav lav");
}

TEST_CASE("A table's count is found by what its column holds, whatever else it has") {
  for (const char* text : {
           "Name;Menge;Art\nMars;1;Welt\nLight Bomber;3;Schiff",
           "Art;Bezeichnung;Stück\nWelt;Mars;1\nSchiff;Light Bomber;3",
           "Card;Score;Count\nMars;2,5;1\nLight Bomber;4;3",
           "Card;Note;Wert;Zahl\nMars;\"red; and\nangry\";2,5;1\nLight Bomber;a, b;1,25;3,0",
           "Card,Notes,Copies\nMars,\"first, of all\",1\nLight Bomber,5\" guns: 2,3",
           "Name;Quantit\xE9;Remarque\nMars;1;plan\xE8te\nLight Bomber;3;l\uFFFDger",
           "Card;Stars;Have\nMars;5;1\nLight Bomber;2;3",
           "Card;Count;Good with\nMars;1;Destroyer\nLight Bomber;3;Battleship",
           "| Card | Count |\n| --- | --- |\n| Mars | 1 |\n| Light Bomber | 3 |",
           "Mars\t1\tred, hot\nLight Bomber\t3\tnote: cheap\n\t4",
           "Card;Count\nHomeworld;\nMars;1\nShips (3);\nLight Bomber;3\nTotal;4",
       }) {
    CAPTURE(text);
    CHECK(reading(text) == ": mars light-bomber light-bomber light-bomber");
  }
  CHECK(reading("Card;A;B\nMars;1;1\nLAV;2;3").starts_with("At line 3: It is not clear which"));
  CHECK(reading("Name;Menge\nMars;1\nLAV;2\nDestroyer;zwei")
            .starts_with("At line 4: “zwei” is not a count."));
  CHECK(reading("Card;Count\nMars;1\nLAV;2,5").starts_with("At line 3: “2,5” is not a count."));
  CHECK(reading("Name;Menge\nMars;1e0\nLAV;2e0").starts_with("At line 2: “1e0” is not a count."));
  CHECK(reading("Card;Count\nDreadnought;1\nMars;1").starts_with("At line 2: There is no card"));
  CHECK(reading("Card,Note\nMars,\"red\nLAV,").starts_with("At line 2: A quotation mark"));
}

TEST_CASE("A whole deck's table may number its rows, and give its cards' costs") {
  const Content& content = built_in_content();
  const Deck& deck = sample_decks()[0].cards;
  std::string text = "Nr;Karte;Kosten\n";
  for (std::size_t at = 0; at < deck.size(); ++at)
    text += std::to_string(at + 1) + ";" + content[deck[at]].name + ";" +
            std::to_string(content[deck[at]].cost) + "\n";
  CHECK(read_deck_list(content, text).cards == deck);
}

TEST_CASE("Headings, totals and other programs' bullets are passed over") {
  for (const char* text : {
           "Homeworld:\nMars\nShips (3)\n3x Battleship\nUpgrades:\nUniversity\nTotal: 5",
           "## Welt\n•\tMars\nSchiffe:\n•\t3x Battleship\n**Upgrades**\n◦University\n5 cards",
           "1.\tMars\n2.\t3 × Battleship\n3.\tUniversity\nTotal;5",
           "\x95 Mars\n\x95 3\xD7 Battleship\n\x95 University:1",
       }) {
    CAPTURE(text);
    CHECK(reading(text) == ": mars battleship battleship battleship university");
  }
}

TEST_CASE("An unknown card before the first known one is no title") {
  CHECK(reading("Dreadnought\nMars\nLAV").starts_with("At line 1: “Dreadnought” is not a card."));
  CHECK(reading("Dreadnought\nDeath Star\n\nMars").starts_with("At line 1: “Dreadnought” is not"));
  CHECK(reading("- Dreadnought\n\n- Mars").starts_with("At line 1: There is no card"));
  CHECK(reading("Dreadnought, Mars, LAV").starts_with("At line 1: “Dreadnought” is not"));
  const std::string whole = deck_list_text(built_in_content(), {"", sample_decks()[0].cards});
  CHECK(reading("Dreadnought\n" + whole) == "Dreadnought" + reading(whole));
}

TEST_CASE("A pack's card names keep their accents, and the ids that they once had are still read") {
  Json json = own_content(Fleets::info().content());
  json["cards"][3]["name"] = "Möwe";
  json["cards"][4]["name"] = "Mäwe";
  json["cards"][5]["name"] = "E\u0301clair";
  const Content content = read_content(json_text(json));
  CHECK(read_deck_list(content, "MÄWE\n2x Mo\u0308we\néclair").cards == Deck{4, 3, 3, 5});
  CHECK(content[3].id == "möwe");
  CHECK(content.find("mwe") == 3);
  CHECK_FALSE(content.find("Müwe"));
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

TEST_CASE("Each Homeworld has two fair decks, which come first and have a name and a plan") {
  const Content& content = built_in_content();
  std::vector<std::string> homes;
  for (const DeckList& list : content.decks) homes.push_back(content[list.cards.front()].id);
  CHECK(joined(homes, " ") == "earth earth jupiter jupiter mars mars earth jupiter mars");
  REQUIRE(content.offered().size() == 6);
  for (const DeckList& list : content.offered()) {
    CHECK(
        in_english(deck_name(content, list.cards)).starts_with(content[list.cards[0]].name + " "));
    CHECK(in_english(Phrase{"fleets.deck." + list.title + ".plan"}).ends_with('.'));
  }
}

#include "games/fleets/support.hpp"

#include <set>

#include "games/fleets/rules/words.hpp"

using namespace retro;

TEST_CASE("Each of Fleets' cards has a picture of its own") {
  std::set<std::string> drawings;
  for (const fleets::Card& card : fleets::built_in_content().cards) {
    CHECK(picture_of(card) == card.id);
    const std::string file = testing::project_file("assets/games/fleets/art/" + card.id + ".svg");
    drawings.insert(file.substr(file.find("</title>")));
  }
  CHECK(drawings.size() == 44);
}

TEST_CASE("A pack's card borrows the picture of one that is like it") {
  const fleets::Content& content = fleets::built_in_content();
  for (const char* id : {"supergiant", "battleship", "debris-screen"}) {
    fleets::Card card = content[card_named(content, id)];
    card.id = "new-card";
    CHECK(picture_of(card) == "new-card|" + std::string{id});
  }
}

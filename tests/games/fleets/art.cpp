#include "games/fleets/support.hpp"

#include <set>

#include "games/fleets/rules/words.hpp"
#include "ui/pictures.hpp"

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
    CHECK(picture_of(card) == id);
  }
}

TEST_CASE("A livery takes the place of cyan, and leaves steel and fire as they are") {
  using Pixels = std::vector<unsigned char>;
  Pixels pixels{0, 255, 255, 255, 50, 150, 150, 128, 90, 90, 90, 255, 255, 60, 40, 255};
  ui::paint_livery(pixels, ui::rgb(0xFF0000));
  CHECK(pixels == Pixels{255, 0, 0, 255, 150, 50, 50, 128, 90, 90, 90, 255, 255, 60, 40, 255});
}

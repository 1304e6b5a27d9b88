#include "games/dragons/rules/dragons.hpp"
#include "games/dragons/rules/notation.hpp"
#include "games/dragons/table/layout.hpp"
#include "games/dragons/table/picker.hpp"
#include "support/testing.hpp"

namespace retro::dragons {

using namespace ui;
using namespace ui::dragons_table;

namespace {

/// The board as a phone 360 pixels wide shows it.
struct Phone {
  explicit Phone(const char* position) : state(parse_position({}, position)) {
    picker.offer(legal_moves(state, 0));
  }

  std::optional<Move> send(Gesture gesture) {
    gesture.is_touch = is_touch;
    return picker.follow(gesture, orbits, state.board.occupied());
  }
  Point at(const char* space) const {
    return orbits.stand_of(parse_space(space), state.board.occupied());
  }
  std::optional<Move> tap(Point point) {
    send({.at = point, .pressed = true});
    return send({.at = point, .released = true});
  }

  State state;
  Orbits orbits{{180, 180}, 176};
  Picker picker;
  bool is_touch = true;
};

}  // namespace

TEST_CASE("Index 0 lies just anticlockwise of the bottom, and every space can be pointed at") {
  Orbits orbits{{0, 0}, 100};
  const Point spore = orbits.middle_of(parse_space("7.0"));
  CHECK((spore.x > 0 && spore.x < 10 && spore.y > 80));
  for (const float turn : {0.0F, pi, -pi}) {
    orbits.turn = turn;
    for (Space space = centre; space < first_rim_space; ++space) {
      CHECK(orbits.space_at(orbits.middle_of(space)) == space);
    }
  }
  CHECK(orbits.space_at({0, 99}) == no_space);
}

TEST_CASE("A finger previews, and a second tap plays") {
  Phone phone{"0 S4.0 s7.32"};
  CHECK_FALSE(phone.tap(phone.at("4.0")));
  CHECK_FALSE(phone.tap(phone.at("3.0")));
  CHECK(phone.picker.preview() == parse_move("4.0-3.0"));
  CHECK(phone.tap(phone.at("3.0")) == parse_move("4.0-3.0"));
}

TEST_CASE("A near miss snaps to the target, and a far one lets go") {
  Phone phone{"0 E7.0 S3.2 s7.32"};
  phone.tap(phone.at("7.0") + Point{15, 15});
  CHECK(phone.picker.selected() == parse_space("7.0"));
  phone.tap(phone.at("7.5") + Point{14, 20});
  CHECK(phone.picker.preview() == parse_move("7.0-7.5"));
  phone.tap(phone.at("7.40"));
  CHECK(phone.picker.selected() == no_space);
}

TEST_CASE("Between close targets only the button plays") {
  Phone phone{"0 H6.0 S3.2 s7.32"};
  phone.tap(phone.at("6.0"));
  phone.tap(phone.at("7.2"));
  CHECK_FALSE(phone.tap(phone.at("7.2")));
  phone.picker.step(1);
  CHECK(phone.picker.confirm() == parse_move("6.0-7.3"));
}

TEST_CASE("A mouse plays by dragging, unless it is aborted or comes home") {
  Phone phone{"0 S4.0 s7.32"};
  phone.is_touch = false;
  phone.send({.at = phone.at("4.0"), .pressed = true});
  phone.send({.at = phone.at("4.1"), .dragging = true});
  SECTION("released") {
    CHECK(phone.send({.at = phone.at("4.1"), .released = true}) == parse_move("4.0-4.1"));
  }
  SECTION("aborted") {
    CHECK_FALSE(phone.send({.at = {}, .aborted = true}));
    CHECK_FALSE(phone.picker.preview());
  }
  SECTION("brought home") {
    phone.send({.at = phone.at("4.0"), .dragging = true});
    CHECK_FALSE(phone.send({.at = phone.at("4.0"), .released = true}));
  }
}

TEST_CASE("The table's parts fit the screen and keep apart") {
  for (const Point size :
       {Point{320, 480}, {360, 552}, {390, 756}, {756, 390}, {768, 930}, {1150, 848}, {568, 232}}) {
    const DragonsLayout layout = lay_out_dragons({0, 0, size.x, size.y});
    std::vector<Rect> parts{layout.board, layout.far_plate, layout.near_plate, layout.prompt,
                            layout.actions};
    if (layout.inspector.h > 0) parts.push_back(layout.inspector);
    CAPTURE(size.x, size.y);
    for (const Rect& a : parts) {
      CHECK((a.x >= 0 && a.y >= 0 && a.h > 20 && a.max().x <= size.x && a.max().y <= size.y));
      for (const Rect& b : parts) {
        CHECK((&a == &b || a.max().x <= b.x || b.max().x <= a.x || a.max().y <= b.y ||
               b.max().y <= a.y));
      }
    }
  }
}

TEST_CASE("A clock shows zero only when it has run out") {
  CHECK(clock_text(300'000) == "5:00");
  CHECK(clock_text(64'001) == "1:05");
  CHECK(clock_text(9'950) == "0:10");
  CHECK(clock_text(1) == "0.1");
  CHECK(clock_text(0) == "0.0");
}

TEST_CASE("Pieces never touch, however they stand") {
  const Orbits orbits{{}, 190};
  FastRandom random{1};
  float least = orbits.radius;
  for (int trial = 0; trial < 200; ++trial) {
    SpaceSet occupied;
    for (Space space = centre; space < first_rim_space; ++space) {
      if (random.below(2) == 0) occupied = occupied | SpaceSet::of(space);
    }
    for (const Space one : occupied) {
      for (const Space other : occupied) {
        if (one >= other) continue;
        least = std::min(
            least, distance(orbits.stand_of(one, occupied), orbits.stand_of(other, occupied)) -
                       orbits.piece_radius(one) - orbits.piece_radius(other));
      }
    }
  }
  CHECK(least > 0);
}

}  // namespace retro::dragons

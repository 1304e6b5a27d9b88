#include "games/tetro/support.hpp"

#include "games/tetro/rules/notation.hpp"
#include "games/tetro/table/aim.hpp"
#include "games/tetro/table/layout.hpp"

namespace retro::ui::tetro_table {

using namespace testing;
using Texts = std::vector<std::string>;

namespace {

constexpr tetro::Shape corner = 2;
constexpr tetro::Shape bar = 3;

Aim aim_in(const Match& match) {
  Aim aim;
  aim.offer(view_of(state_of(match), 0), true);
  return aim;
}

std::string ghost_of(const Aim& aim) {
  return squares_text(built_in_content().sides[0].sheet, aim.landing().squares);
}

}  // namespace

TEST_CASE("A held piece turns clockwise, flips, and stops at the walls") {
  Aim aim = aim_in(solo_at("card=V/I", ""));
  aim.pick(*aim.pick_for(corner));
  CHECK(ghost_of(aim) == "d1 e1 d2");
  aim.turn();
  CHECK(ghost_of(aim) == "d1 d2 e2");
  aim.flip();
  CHECK(ghost_of(aim) == "e1 d2 e2");
  aim.slide(-9);
  CHECK(ghost_of(aim) == "b1 a2 b2");
  aim.pick(*aim.pick_for(bar));
  aim.turn();
  aim.slide_to(7.9F);
  CHECK(ghost_of(aim) == "h1 h2 h3 h4");
  aim.turn();
  CHECK(ghost_of(aim) == "e1 f1 g1 h1");
}

TEST_CASE("A ghost that would stick out of the top says so") {
  Aim aim = aim_in(solo_at("round=9 card=V/I", board_with("D d11 d12")));
  aim.pick(*aim.pick_for(corner));
  CHECK(ghost_of(aim) == "d13 e13");
  CHECK(in_english(aim.landing().refusal.value()) == "The Corner would stick out of the top.");
}

TEST_CASE("A leader's drop plays the card too, and spares a wild one") {
  Aim aim = aim_in(solo_at("", "hand=wild,V/I"));
  aim.pick(*aim.pick_for(bar));
  CHECK(aim.commit({Move::Kind::drop, bar, aim.landing().squares}) ==
        Texts{"play V/I", "I c1 d1 e1 f1"});
}

TEST_CASE("A held piece stays held while other seats move") {
  Match match = tetro_match("seats 3\noption objectives off\nposition card=V/I |||");
  Aim aim = aim_in(match);
  aim.pick(*aim.pick_for(bar));
  play(match, 1, "V a1 b1 a2");
  aim.offer(view_of(state_of(match), 0), true);
  CHECK(aim.held());
  aim.offer(view_of(state_of(match), 2), true);
  CHECK(!aim.held());
}

TEST_CASE("A forced pass comes up ready, with a shape that the seat has") {
  const Aim aim =
      aim_in(solo_at("round=9 card=V/I",
                     "aside=VVVV " + board_with("I a13 b13 c13 d13, R e13 f13 g13, D h12 h13")));
  CHECK(aim.forced_pass() == Move{Move::Kind::pass, bar});
}

TEST_CASE("The cabinet's parts stay on the screen and apart, at every size") {
  const std::vector<ui::Point> sizes{{320, 480}, {360, 552}, {390, 756}, {768, 930},  {600, 600},
                                     {580, 330}, {756, 390}, {760, 540}, {1150, 848}, {2270, 1390}};
  for (const ui::Point size : sizes) {
    CAPTURE(size.x, size.y);
    const Layout layout = lay_out({0, 0, size.x, size.y}, built_in_content().sides[0].sheet);
    const std::vector<ui::Rect> parts{layout.scoreboard, layout.bezel, layout.prompt,
                                      layout.controls,   layout.cards, layout.stock,
                                      layout.aside};
    for (const ui::Rect& part : parts) {
      CHECK((part.x >= 0 && part.y >= 0 && part.max().x <= size.x && part.max().y <= size.y));
      CHECK(std::min(part.w, part.h) >= 30);
      for (const ui::Rect& other : parts) {
        const bool overlaps = part.x < other.max().x && other.x < part.max().x &&
                              part.y < other.max().y && other.y < part.max().y;
        CHECK(overlaps == (&part == &other));
      }
    }
  }
}

TEST_CASE("Keys reach the pass, past a pink square that cannot drop") {
  Aim aim = aim_in(solo_at("round=12", "aside=DDDDRRRR pink=1 hand=D/R,V/I", "advanced"));
  aim.pick_next();
  CHECK(aim.forced_pass() == Move{Move::Kind::pass, no_shape});
  CHECK(aim_in(solo_at("round=12 card=D/R", "aside=DDDDRRRR pink=1", "advanced")).forced_pass());
}

TEST_CASE("The next seat's ghost does not start where the last seat's was left") {
  const Match match = tetro_match("option objectives off\nposition card=V/I ||");
  Aim aim = aim_in(match);
  aim.pick(*aim.pick_for(corner));
  aim.slide(9);
  aim.offer(view_of(state_of(match), 1), true);
  aim.pick(*aim.pick_for(corner));
  CHECK(ghost_of(aim) == "d1 e1 d2");
}

}  // namespace retro::ui::tetro_table

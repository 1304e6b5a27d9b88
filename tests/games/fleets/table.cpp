#include "games/fleets/support.hpp"

#include "core/text.hpp"
#include "games/fleets/rules/notation.hpp"
#include "games/fleets/table/orders.hpp"

namespace retro::ui::fleets_table {

using namespace testing;
using What = Pick::What;

namespace {

Orders orders_in(const std::string& position) {
  Orders orders;
  orders.offer(view_of(War{position}.state(), 0), true);
  return orders;
}

/// Each choice's words and moves.
std::string choices_in(const Orders& orders) {
  std::vector<std::string> all;
  for (const Choice& choice : orders.choices()) {
    all.push_back(in_english(choice.label));
    for (const Move& move : choice.moves) all.back() += " > " + move_text(built_in_content(), move);
  }
  return joined(all, "; ");
}

}  // namespace

TEST_CASE("A picked ship is flown anywhere in reach in one go, and told what is too far") {
  Orders orders = orders_in("| ; earth ; s1=lav orbital=3 | tracker=1 ; mars");
  orders.press({What::ship, {}, 1});
  orders.press(Orbit{{1, 0}, 1});
  CHECK(choices_in(orders) == "Fly there for 5 > burn s1 4 > transfer s1 B1 > burn s1 2");
  orders = orders_in("| ; earth ; s1=lav | tracker=1 ; mars");
  orders.press({What::ship, {}, 1});
  orders.press({What::world, {1, 0}});
  CHECK(choices_in(orders) == "");
  CHECK(in_english(orders.prompt()) == "Orbital 3 of Mars (B1) costs 7, and the ship has 6.");
}

TEST_CASE("An attack's delta-vee can be set to every amount that could hit") {
  Orders orders =
      orders_in("| ; earth ; s1=fast-attack-craft | ; mars ; s2=destroyer at=A1 spent=2");
  orders.press({What::ship, {}, 1});
  orders.press({What::ship, {}, 2});
  CHECK(choices_in(orders) == "Roll the dice > attack s1 s2 7");
  for (int step = 0; step < 9; ++step) orders.spend(-1);
  CHECK(choices_in(orders) == "Roll the dice > attack s1 s2 2");
  for (int step = 0; step < 9; ++step) orders.spend(1);
  CHECK(choices_in(orders) == "Roll the dice > attack s1 s2 8");
}

TEST_CASE("A card from the hand finds an asset to build it, and another can be picked") {
  Orders orders = orders_in(
      "phase=construction | hand=lav ; earth ; moon-2222 ; lagrange-station-2222 ; p1=supergiant | "
      "; mars");
  orders.press({What::card, {}, card_named(built_in_content(), "lav")});
  CHECK(choices_in(orders) ==
        "Build with Lagrange Station 2222 (A3), +1 > lay lav A3 > build A3 p2; Only lay it > lay "
        "lav A3");
  orders.press({What::world, {0, 1}});
  CHECK(choices_in(orders) == "Only lay it > lay lav A2");
}

TEST_CASE("An asset offers its own work in words") {
  Orders orders = orders_in(
      "phase=construction | ; earth debris=2 ; debris-reclamation ; p1=supergiant | ; mars");
  orders.press({What::world, {0, 0}});
  CHECK(choices_in(orders) ==
        "Supergiant +5 > build A1 p1; Supergiant +6, with debris 2 > build A1 p1 reclaim 2");
  orders = orders_in("| ; earth ; missile-defense-system | ; mars ; s1=destroyer at=A1");
  orders.press({What::world, {0, 0}});
  CHECK(choices_in(orders) == "Fire at Destroyer > fire A1.1 s1");
}

TEST_CASE("Over random positions, the prompt asks only for something that can be done") {
  using enum Verb;
  const std::map<std::string, std::vector<Verb>> asked{
      {"upkeep", {sweep}},     {"maneuvers", {burn, transfer, attack, bombard}},
      {"missiles", {fire}},    {"research", {research}},
      {"repair", {repair}},    {"complete", {complete}},
      {"construction", {lay}}, {"project", {build}},
      {"only-lay", {lay}},     {"launch", {launch}},
      {"go-on", {next}},       {"end", {end}},
      {"won", {end}}};
  FastRandom random{1};
  for (int game = 0; game < 4; ++game) {
    State state = set_up(Fleets::options(Setup{Fleets::info()}), random, nullptr);
    for (int moves = 0; moves < 400 && !outcome(state); ++moves) {
      const Seat seat = actors(state).first();
      const std::vector<Move> legal = legal_moves(state, seat);
      if (state.field.phase != Phase::decks) {
        Orders orders;
        orders.offer(view_of(state, seat), true);
        const std::vector<Verb>& verbs =
            asked.at(orders.prompt().key().substr(std::string_view{"fleets.table."}.size()));
        CAPTURE(position_text(state));
        REQUIRE(std::ranges::any_of(
            legal, [&](const Move& move) { return std::ranges::count(verbs, move.verb) > 0; }));
      }
      apply(state, seat, random.one_of(legal), random, nullptr);
    }
  }
}

TEST_CASE("The prompt knows an empty hand, tapped assets, and a battery without a ship") {
  const auto prompt_in = [](const std::string& position) {
    return in_english(orders_in(position).prompt());
  };
  CHECK(prompt_in("phase=construction | ; earth ; p1=supergiant | ; mars")
            .starts_with("Pick a card that is under construction"));
  CHECK(prompt_in("phase=construction | hand=lav ; earth tapped | ; mars")
            .starts_with("Nothing can build now."));
  CHECK(prompt_in("| ; earth ; missile-defense-system | ; mars ; s1=destroyer at=A1") ==
        "Pick a missile battery to fire it.");
}

TEST_CASE("The table says that an upgrade would add nothing, before it is laid") {
  const auto prompt_for = [](const std::string& card) {
    Orders orders = orders_in("phase=construction | hand=" + card +
                              " ; earth ; university ; debris-screen | ; mars");
    orders.press({What::card, {}, card_named(built_in_content(), card)});
    return orders.prompt().key();
  };
  for (const char* card : {"university", "fighter-facilities"})
    CHECK(prompt_for(card) == "fleets.table.in-vain");
  for (const char* card : {"debris-screen", "cruiser-facilities", "lav"})
    CHECK(prompt_for(card) == "fleets.table.builder");
}

}  // namespace retro::ui::fleets_table

#include "support/conformance.hpp"

#include "soak/soak.hpp"
#include "support/auction.hpp"
#include "support/testing.hpp"

namespace retro::testing {
namespace {

/// Each number of seats with the default options, and each other choice of each closed option.
std::vector<Setup> setups_of(const GameInfo& game) {
  std::vector<Setup> setups;
  for (int seats = game.fewest_seats; seats <= game.most_seats; ++seats) {
    setups.emplace_back(game).set_seats(seats);
  }
  for (const OptionInfo& option : game.options) {
    for (std::size_t choice = 1; choice < option.choices.size() && !option.open; ++choice) {
      setups.emplace_back(game).set_option(option.key, option.choices[choice]);
    }
  }
  return setups;
}

/// The first promise that the game breaks, with the record that leads there, or "".
template <Game G>
std::string first_fault(const Setup& setup, int games, const Wording& wording = english()) {
  Conformance<G> suite{setup, 10, 1, wording};
  try {
    for (int game = 0; game < games; ++game) suite.play_one(std::to_string(game));
  } catch (const std::logic_error& fault) {
    return fault.what();
  }
  return "";
}

template <Game G>
void conforms(int games_per_setup, const Wording& wording = english()) {
  for (const Setup& setup : setups_of(G::info()))
    CHECK(first_fault<G>(setup, games_per_setup, wording) == "");
}

}  // namespace

TEST_CASE("The first matches of the soak keep every promise") {
  for (const char* game : {"dragons", "tetro", "fleets", "rogues"}) {
    for (int number = 0; number < 12; ++number) CHECK_NOTHROW(soak_match(game, number));
  }
}

TEST_CASE("A Tetro turn that reaches one board in either order is not taken for a leak") {
  CHECK_NOTHROW(soak_match("tetro", 3885));
}

TEST_CASE("Dragons conforms") { conforms<dragons::Dragons>(8); }
TEST_CASE("Fleets conforms") { conforms<fleets::Fleets>(3); }
TEST_CASE("Rogues conforms") { conforms<rogues::Rogues>(2); }
TEST_CASE("Tetro conforms") { conforms<tetro::Tetro>(3); }

TEST_CASE("Tetro's levels conform") {
  Setup setup{tetro::Tetro::info()};
  setup.set_seats(1);
  for (const char* level : {"1", "7", "12"}) {
    setup.set_option("level", level);
    CHECK(first_fault<tetro::Tetro>(setup, 1) == "");
  }
}

TEST_CASE("The test game conforms") { conforms<auction::Auction>(20, auction::wording()); }

TEST_CASE("The conformance suite catches each kind of fault") {
  const auto fault_with = [](std::string_view flaw, const Wording& wording = auction::wording()) {
    Setup setup{auction::Auction::info()};
    setup.set_option("flaw", flaw);
    const std::string fault = first_fault<auction::Auction>(setup, 20, wording);
    return fault.substr(0, fault.find('\n'));
  };
  CHECK(fault_with("dead-end") == "an actor has a move");
  CHECK(fault_with("lists-illegal") == "a listed move is accepted");
  CHECK(fault_with("takes-unlisted") == "an unlisted move is refused");
  CHECK(fault_with("drafts-and-takes-unlisted") == "an unlisted move is refused");
  CHECK(fault_with("wordless") == "the catalogue has the words for unheard-of");
  CHECK(fault_with("none", english()) == "the catalogue has the words for auction.title");
  CHECK(fault_with("lossy-position") == "a position round-trips");
  CHECK(fault_with("forgetful") == "an imagined state gives its view back");
  CHECK(fault_with("leaky-view") == "a view holds no secret");
  CHECK(fault_with("leaky-moves") == "legal moves hold no secret");
  CHECK(fault_with("leaky-event") == "events hold no secret");
}

}  // namespace retro::testing

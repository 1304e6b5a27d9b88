#include "support/conformance.hpp"

#include "games/dragons/dragons.hpp"
#include "games/rogues/rogues.hpp"
#include "support/auction.hpp"
#include "support/fleets.hpp"
#include "support/tetro.hpp"

namespace retro::testing {

TEST_CASE("Dragons conforms") { conforms<dragons::Dragons>(8); }
TEST_CASE("Fleets conforms") { conforms<fleets::Fleets>(3); }
TEST_CASE("Rogues conforms") { conforms<rogues::Rogues>(2); }
TEST_CASE("Tetro conforms") { conforms<tetro::Tetro>(3); }

TEST_CASE("Tetro's levels conform") {
  Setup setup{tetro::Tetro::info()};
  setup.set_seats(1);
  for (const char* level : {"1", "7", "12"}) {
    setup.set_option("level", level);
    CHECK(Conformance<tetro::Tetro>::first_fault(setup, 1) == "");
  }
}

TEST_CASE("The test game conforms") { conforms<auction::Auction>(20); }

TEST_CASE("The conformance suite catches each kind of fault") {
  const auto fault_with = [](std::string_view flaw) {
    Setup setup{auction::Auction::info()};
    setup.set_option("flaw", flaw);
    const std::string fault = Conformance<auction::Auction>::first_fault(setup, 20);
    return fault.substr(0, fault.find('\n'));
  };
  CHECK(fault_with("dead-end") == "an actor has a move");
  CHECK(fault_with("lists-illegal") == "a listed move is accepted");
  CHECK(fault_with("takes-unlisted") == "an unlisted move is refused");
  CHECK(fault_with("lossy-position") == "a position round-trips");
  CHECK(fault_with("forgetful") == "an imagined state gives its view back");
  CHECK(fault_with("leaky-view") == "a view holds no secret");
  CHECK(fault_with("leaky-moves") == "legal moves hold no secret");
  CHECK(fault_with("leaky-event") == "events hold no secret");
}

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

}  // namespace retro::testing

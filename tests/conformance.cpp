#include "support/conformance.hpp"

#include "app/catalogue.hpp"
#include "soak/soak.hpp"
#include "support/auction.hpp"
#include "support/testing.hpp"

namespace retro::testing {
namespace {

/// Each number of seats with the default options, each other choice of each closed option, and some
/// levels.
std::vector<Setup> setups_of(const GameInfo& game, std::ptrdiff_t levels = 0) {
  std::vector<Setup> setups;
  for (int seats = game.fewest_seats; seats <= game.most_seats; ++seats) {
    setups.emplace_back(game).set_seats(seats);
  }
  for (const OptionInfo& option : game.options) {
    const std::vector<std::string> choices = Setup{game}.choices_of(option);
    for (std::size_t choice = 1; choice < choices.size() && !option.open; ++choice) {
      setups.emplace_back(game).set_option(option.key, choices[choice]);
    }
  }
  for (int rules = 1; rules < game.rules_version; ++rules)
    setups.emplace_back(game).set_rules(rules);
  for (std::ptrdiff_t level = levels; level > 0; level -= 5) {
    setups.emplace_back(game).set_seats(1);
    setups.back().set_option("level", std::to_string(level));
  }
  return setups;
}

/// The first promise that is broken, with the record that leads there, or "".
std::string first_fault(int matches, const std::function<void(int number)>& play_one) {
  try {
    for (int number = 0; number < matches; ++number) play_one(number);
  } catch (const std::logic_error& fault) {
    return fault.what();
  }
  return "";
}

std::string auction_fault(const Setup& setup, const Wording& wording = auction::wording) {
  Conformance<auction::Auction> suite{setup, 10, 1, wording};
  const std::string fault =
      first_fault(20, [&](int number) { suite.play_one(std::to_string(number)); });
  return fault.substr(0, fault.find('\n'));
}

}  // namespace

TEST_CASE("The first matches of the soak keep every promise") {
  for (const Trials& trials : all_trials()) {
    for (int number = 0; number < 12; ++number) CHECK_NOTHROW(soak_match(trials.game->id, number));
  }
}

TEST_CASE("A Tetro turn that reaches one board in either order is not taken for a leak") {
  CHECK_NOTHROW(soak_match("tetro", 3885));
}

TEST_CASE("Every game conforms") {
  REQUIRE(all_trials().size() == all_listings().size());
  for (const Trials& trials : all_trials()) {
    for (const Setup& setup :
         setups_of(*trials.game, std::ssize(rules_for(trials.game->id).campaign().levels))) {
      CHECK(first_fault(trials.matches, [&](int number) {
              trials.play_one(setup, 10, number, std::to_string(number));
            }) == "");
    }
  }
}

TEST_CASE("The test game conforms") {
  for (const Setup& setup : setups_of(auction::Auction::info())) CHECK(auction_fault(setup) == "");
}

TEST_CASE("The conformance suite catches each kind of fault") {
  const auto fault_with = [](std::string_view flaw, const Wording& wording = auction::wording) {
    Setup setup{auction::Auction::info()};
    setup.set_option("flaw", flaw);
    return auction_fault(setup, wording);
  };
  CHECK(fault_with("lossy-event") == "an event round-trips");
  CHECK(fault_with("dead-end") == "an actor has a move");
  CHECK(fault_with("lists-illegal") == "a listed move is accepted");
  CHECK(fault_with("takes-unlisted") == "an unlisted move is refused");
  CHECK(fault_with("drafts-and-takes-unlisted") == "an unlisted move is refused");
  CHECK(fault_with("wordless") == "the catalogue has the words for unheard-of");
  CHECK(fault_with("none", in_english) == "the catalogue has the words for auction.title");
  CHECK(fault_with("lossy-position") == "a position round-trips");
  CHECK(fault_with("forgetful") == "an imagined state gives its view back");
  CHECK(fault_with("leaky-view") == "a view holds no secret");
  CHECK(fault_with("leaky-moves") == "legal moves hold no secret");
  CHECK(fault_with("leaky-event") == "events hold no secret");
}

}  // namespace retro::testing

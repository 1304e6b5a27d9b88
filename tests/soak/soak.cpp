#include "soak/soak.hpp"

#include "app/catalogue.hpp"
#include "support/conformance.hpp"

namespace retro::testing {
namespace {

constexpr int sampling = 150;

Setup any_setup(const GameInfo& game, FastRandom& random) {
  Setup setup{game};
  const int seats = game.fewest_seats + random.below(game.most_seats - game.fewest_seats + 1);
  setup.set_seats(seats);
  // A level and a day's puzzle are for one seat, and fix the other options.
  if (seats == 1 && !setup.option("level").empty() && random.below(2) == 0) {
    if (random.below(4) == 0) {
      setup.set_option("daily", std::to_string(2000 + random.below(1000)) + "-02-28");
    } else {
      setup.set_option("level", std::to_string(1 + random.below(12)));
    }
    return setup;
  }
  for (const OptionInfo& option : game.options)
    setup.set_option(option.key, random.one_of(option.choices));
  return setup;
}

}  // namespace

Match soak_match(std::string_view game, int number) {
  return Games::with<std::vector<Match>>(
             game,
             [&]<class Listing>(Listing) {
               using G = typename Listing::Game;
               FastRandom random{static_cast<std::uint64_t>(number)};
               const Setup setup = any_setup(G::info(), random);
               return std::vector{
                   Conformance<G>{setup, sampling, random.next()}.play_one(std::to_string(number))};
             })
      .front();
}

}  // namespace retro::testing

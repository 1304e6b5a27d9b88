#include "soak/soak.hpp"

#include "app/catalogue.hpp"
#include "core/json.hpp"
#include "match/online/scrutiny.hpp"
#include "match/replay.hpp"
#include "match/reports.hpp"
#include "support/trials.hpp"

namespace retro::testing {
namespace {

constexpr int sampling = 150;

Setup any_setup(const GameInfo& game, FastRandom& random) {
  Setup setup{game};
  const int seats = game.fewest_seats + random.below(game.most_seats - game.fewest_seats + 1);
  setup.set_seats(seats);
  const auto levels = static_cast<int>(rules_for(game.id).campaign().levels.size());
  // A level and a day's puzzle are for one seat, and fix the other options.
  if (seats == 1 && levels > 0 && random.below(2) == 0) {
    if (random.below(4) == 0 && !setup.option("daily").empty()) {
      setup.set_option("daily", std::to_string(2000 + random.below(1000)) + "-02-28");
    } else {
      setup.set_option("level", std::to_string(1 + random.below(levels)));
    }
    return setup;
  }
  setup.set_rules(random.below(4) == 0 ? 1 + random.below(game.rules_version) : game.rules_version);
  for (const OptionInfo& option : game.options)
    setup.set_option(option.key, random.one_of(setup.choices_of(option)));
  return setup;
}

/// A guest must accept what an honest host shows it, at the end and at a few earlier moves.
void check_as_guest(Match match, FastRandom& random) {
  const Terms& terms = match.terms();
  for (int look = 0; look < 3 && match.steps().size() > 1; ++look) {
    const Seat viewer = random.below(terms.setup.seats() + 1) - 1;
    try {
      check_snapshot(*terms.rules, terms.setup,
                     snapshot_report({match, 0}, viewer, match.now().moves_made));
    } catch (const Problem&) {
      throw std::logic_error{"a guest accepts a snapshot\n" + record_text(record_of(match))};
    }
    match.rewind_to_before(1 + random.below(static_cast<int>(match.steps().size()) - 1));
  }
}

}  // namespace

Match soak_match(std::string_view game, int number) {
  FastRandom random{static_cast<std::uint64_t>(number)};
  const GameInfo& info = rules_for(game).info();
  const Setup setup = any_setup(info, random);
  Match match =
      trials_for(info.id).play_one(setup, sampling, random.next(), std::to_string(number));
  check_as_guest(match, random);
  return match;
}

}  // namespace retro::testing

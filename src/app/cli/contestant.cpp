#include "app/cli/contestant.hpp"

#include "app/catalogue.hpp"
#include "app/cli/extras.hpp"

namespace retro::cli {

Contestant::Contestant(std::string_view name, std::string_view game, const Arguments& arguments)
    : choose_(listing_for(game).computer->choose),
      milliseconds_(arguments.number("--ms", 1)),
      percent_(arguments.number("--percent", 1).value_or(100)) {
  const std::string id = lower_case(trimmed(name));
  const auto has_it = [&](const Extras& extras) { return extras.baselines.contains(id); };
  if (id == "mcts") {
    player_.name = id;
    choose_ = listing_for(game).monte_carlo->choose;
  } else if (std::ranges::any_of(all_extras(), has_it)) {
    player_.name = id;
    choose_ = extras_for(game, has_it, Phrase{"cli.baseline"}.with("name", id)).baselines.at(id);
  } else {
    player_.level = parse_level(trimmed(name));
  }
}

std::string Contestant::move(const Match& match, Seat seat, std::uint64_t seed) const {
  Effort effort{.level = player_.level.value_or(Level::expert),
                .seed = seed,
                .uses_all_time = milliseconds_.has_value(),
                .percent = percent_};
  const std::vector<Player>& players = match.terms().players;
  for (Seat other = 0; other < std::ssize(players); ++other) {
    if (players[other].level == effort.level) effort.partners = effort.partners.with(other);
  }
  if (milliseconds_) effort.is_late = late_after(*milliseconds_);
  return choose_(match.terms().setup, match.now().position->view(seat), seat, effort);
}

}  // namespace retro::cli

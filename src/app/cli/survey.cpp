#include "app/cli/survey.hpp"

#include <cmath>

#include "app/cli/arena.hpp"
#include "app/cli/io.hpp"

namespace retro::cli {

Survey::Survey(const Arguments& arguments, Relay* relay)
    : header_(header_for(arguments)),
      level_(lower_case(trimmed(arguments.text("--level").value_or("hard")))),
      games_(arguments.number("--games", 1, 100'000).value_or(1)),
      seed_(arguments.text("--seed").value_or("0")),
      relay_(relay) {}

std::uint64_t Survey::seed_for(int game) const {
  return FastRandom{hash_of(seed_ + " " + std::to_string(game))}.next();
}

void Survey::count_one_of(int total) {
  constexpr int reports = 50;
  const std::scoped_lock lock{counting_};
  ++done_;
  if (done_ % (total / reports + 1) == 0 || done_ == total)
    report(say(Phrase{"cli.balance.progress"}.with("done", done_).with("games", total)));
}

double share_of(double part, int whole) {
  return whole == 0 ? 0 : std::round(1000 * part / whole) / 1000;
}

}  // namespace retro::cli

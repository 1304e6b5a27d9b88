#include <chrono>
#include <functional>

#include "app/catalogue.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/extras.hpp"
#include "app/cli/io.hpp"

namespace retro::cli {
namespace {

/// A game between experts who have a twentieth of their budget. `story` hashes every move.
std::uint64_t count_game(const Listing& listing, std::uint64_t& story) {
  constexpr int longest = 400;
  Match match =
      open_record(parse_record("retro 1\nseed 1\ngame " + listing.rules->info().id)).match;
  const Setup& setup = match.terms().setup;
  const Effort effort{
      .level = Level::expert, .percent = 5, .partners = SeatSet::all(setup.seats())};
  while (!match.now().outcome && match.now().moves_made < longest) {
    const Seat seat = match.actors().first();
    const std::string move =
        listing.computer->choose(setup, match.now().position->view(seat), seat, effort);
    story = story * 31 + hash_of(move);
    match.enact({Entry::Kind::move, seat, move});
  }
  return match.now().moves_made;
}

std::vector<Workload> workloads(std::uint64_t& story) {
  std::vector<Workload> list;
  for (const Extras& extras : all_extras()) {
    if (extras.workloads != nullptr)
      std::ranges::copy(extras.workloads(), std::back_inserter(list));
  }
  for (const Listing& listing : all_listings())
    list.push_back({listing.rules->info().id + " expert game at 5%", "moves",
                    [&] { return count_game(listing, story); }});
  return list;
}

}  // namespace

void bench(const Arguments& /*arguments*/) {
  using Clock = std::chrono::steady_clock;
  std::string all_work;
  std::uint64_t story = 0;
  for (const Workload& workload : workloads(story)) {
    const auto began = Clock::now();
    const std::uint64_t work = workload.run();
    const std::chrono::duration<double> seconds = Clock::now() - began;
    const auto speed = static_cast<std::uint64_t>(static_cast<double>(work) / seconds.count());
    print(workload.name + ": " + std::to_string(work) + " " + workload.unit + ", " +
          std::to_string(speed) + "/s");
    all_work += std::to_string(work) + " ";
  }
  print("signature " + hex_of(hash_of(all_work) ^ story));
}

}  // namespace retro::cli

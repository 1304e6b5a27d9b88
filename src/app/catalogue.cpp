#include "app/catalogue.hpp"

#include <chrono>

#include "core/text.hpp"

namespace retro {

std::vector<const Rules*> all_rules() {
  std::vector<const Rules*> all;
  for (const Listing& listing : all_listings()) all.push_back(listing.rules);
  return all;
}

const Listing& listing_for(std::string_view game) {
  std::vector<std::string> known;
  for (const Listing& listing : all_listings()) {
    if (listing.rules->info().id == lower_case(game)) return listing;
    known.push_back(listing.rules->info().id);
  }
  refuse(Phrase{"problem.game"}.quoting(game).with("known", joined(known, ", ")));
}

Replayed open_record(const Record& record) {
  return replay(record, *at_line(record.game.line, [&] { return &rules_for(record.game.value); }));
}

std::function<bool()> late_after(std::int64_t milliseconds) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::milliseconds{milliseconds};
  return [deadline] { return Clock::now() >= deadline; };
}

[[gnu::weak]] bool offers_baselines() { return true; }

}  // namespace retro

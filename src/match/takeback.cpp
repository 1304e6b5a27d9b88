#include "match/takeback.hpp"

#include <algorithm>
#include <span>

namespace retro {
namespace {

/// A move is its player's own business until chance is used, a secret is shown (which the rules
/// report as an event for a limited audience) or another seat can react.
bool is_free(const Match& match, std::size_t first, Seat seat) {
  const auto is_public = [](const auto& told) { return told.audience == SeatSet::everyone(); };
  const auto is_own = [&](const Step& step) {
    return step.entry.kind == Entry::Kind::move && step.entry.seat == seat &&
           step.chance_results.empty() && std::ranges::all_of(step.words, is_public);
  };
  return std::ranges::all_of(std::span{match.steps()}.subspan(first), is_own) &&
         match.actors() == SeatSet::of(seat);
}

}  // namespace

std::optional<Takeback> takeback_for(const Match& match, Seat seat) {
  if (!match.terms().setup.allows_undo()) return std::nullopt;
  if (match.now().outcome && match.now().entry.kind != Entry::Kind::move) return std::nullopt;
  for (std::size_t index = match.steps().size() - 1; index > 0; --index) {
    const Entry& entry = match.steps()[index].entry;
    if (entry.kind != Entry::Kind::move || entry.seat != seat || match.steps()[index].follows)
      continue;
    // There would be no time in which to make another.
    if (match.steps()[index - 1].entry.kind == Entry::Kind::time_up) break;
    return Takeback{index, is_free(match, index, seat) ? SeatSet{} : match.humans().without(seat)};
  }
  return std::nullopt;
}

}  // namespace retro

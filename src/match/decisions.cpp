#include "match/decisions.hpp"

namespace retro {
namespace {

/// What the others went on to commit is the best trace of their drafts.
PositionPtr with_drafts(const std::vector<Step>& steps, std::size_t made) {
  PositionPtr position = steps[made - 1].position;
  if (!position->blank_draft()) return position;
  SeatSet writers = position->actors().without(steps[made].entry.seat);
  for (std::size_t at = made + 1; at < steps.size() && !writers.empty(); ++at) {
    const Entry& entry = steps[at].entry;
    if (entry.kind != Entry::Kind::move || !writers.contains(entry.seat)) continue;
    position = position->pencil(entry.seat, entry.text).position;
    writers = writers.without(entry.seat);
  }
  return position;
}

}  // namespace

std::vector<Decision> decisions_of(const Match& match, Seat seat) {
  const std::vector<Step>& steps = match.steps();
  std::vector<Decision> decisions;
  for (std::size_t at = 1; at < steps.size(); ++at) {
    const Entry& entry = steps[at].entry;
    if (entry.kind != Entry::Kind::move || entry.seat != seat) continue;
    const Step& before = steps[at - 1];
    decisions.push_back({before.moves_made, entry.text, before.position, with_drafts(steps, at)});
  }
  return decisions;
}

}  // namespace retro

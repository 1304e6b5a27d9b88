#include "match/continuation.hpp"

#include <algorithm>
#include "core/json.hpp"

namespace retro {
namespace {

bool is_same(const Step& a, const Step& b) {
  return a.entry.kind == b.entry.kind && a.entry.seat == b.entry.seat &&
         a.entry.text == b.entry.text && a.chance_results == b.chance_results;
}

bool begin_alike(const Match& a, const Match& b) {
  return Json(a.terms().setup) == Json(b.terms().setup) && a.terms().seed == b.terms().seed &&
         a.terms().draws == b.terms().draws &&
         a.steps()[0].position->text() == b.steps()[0].position->text();
}

/// Another player may have handed their own seat to a computer.
bool has_same_players(const Match& ours, const Match& theirs, SeatSet own) {
  const bool is_stale = theirs.steps().size() < ours.steps().size();
  return std::ranges::all_of(SeatSet::all(ours.terms().setup.seats()).seats(), [&](Seat seat) {
    const auto& here = ours.terms().players[seat].level;
    const auto& there = theirs.terms().players[seat].level;
    return here == there || (!here && !own.contains(seat)) || (!there && is_stale);
  });
}

}  // namespace

bool is_continued_by(const Match& ours, const Match& theirs, SeatSet own) {
  if (!begin_alike(ours, theirs) || !has_same_players(ours, theirs, own))
    refuse(Phrase{"problem.turn-link.start"});
  Match grown = ours;
  for (std::size_t at = 0; at < theirs.steps().size(); ++at) {
    const Step& step = theirs.steps()[at];
    if (at == grown.steps().size()) {
      if (own.contains(step.entry.seat))
        refuse(Phrase{"problem.turn-link.own"}.with("move", step.moves_made));
      grown.enact(step.entry);
    }
    if (!is_same(grown.steps()[at], step))
      refuse(Phrase{"problem.turn-link.changed"}.with("move", step.moves_made));
  }
  if (theirs.steps().size() < ours.steps().size()) return false;
  if (theirs.steps().size() == ours.steps().size()) return theirs.humans() != ours.humans();
  // Results that are written ahead would settle our own luck.
  if (theirs.luck().scripted_after(theirs.now().luck) !=
      grown.luck().scripted_after(grown.now().luck)) {
    refuse(Phrase{"problem.turn-link.changed"}.with("move", theirs.now().moves_made));
  }
  return true;
}

std::optional<std::ptrdiff_t> lead_over(const Match& ours, const Match& theirs) {
  const auto [our_end, their_end] = std::ranges::mismatch(ours.steps(), theirs.steps(), is_same);
  if (!begin_alike(ours, theirs) ||
      (our_end != ours.steps().end() && their_end != theirs.steps().end()))
    return std::nullopt;
  return std::ssize(theirs.steps()) - std::ssize(ours.steps());
}

}  // namespace retro

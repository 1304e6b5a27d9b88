#include "match/continuation.hpp"

#include "core/json.hpp"

namespace retro {
namespace {

bool is_same(const Step& a, const Step& b) {
  return a.entry.kind == b.entry.kind && a.entry.seat == b.entry.seat &&
         a.entry.text == b.entry.text && a.chance_results == b.chance_results;
}

bool begin_alike(const Match& a, const Match& b) {
  const auto kinds = [](const Match& match) {
    std::vector<std::optional<Level>> levels;
    for (const Player& player : match.terms().players) levels.insert(levels.end(), player.level);
    return levels;
  };
  return Json(a.terms().setup) == Json(b.terms().setup) && a.terms().seed == b.terms().seed &&
         a.terms().draws == b.terms().draws && kinds(a) == kinds(b) &&
         a.steps()[0].position->text() == b.steps()[0].position->text();
}

}  // namespace

bool is_continued_by(const Match& ours, const Match& theirs, SeatSet own) {
  if (!begin_alike(ours, theirs)) refuse(Phrase{"problem.turn-link.start"});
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
  if (theirs.steps().size() <= ours.steps().size()) return false;
  // Results that are written ahead would settle our own luck.
  if (theirs.luck().scripted_after(theirs.now().luck) !=
      grown.luck().scripted_after(grown.now().luck)) {
    refuse(Phrase{"problem.turn-link.changed"}.with("move", theirs.now().moves_made));
  }
  return true;
}

}  // namespace retro

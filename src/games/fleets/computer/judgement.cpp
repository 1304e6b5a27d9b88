#include "games/fleets/computer/judgement.hpp"

#include "games/fleets/computer/habits.hpp"
#include "games/fleets/computer/search.hpp"
#include "games/fleets/computer/worth.hpp"

namespace retro::fleets {
namespace {

/// Whims alone leave a level with a good deck too strong, so the lower ones now and then stop
/// short.
bool overlooks_the_phase(const View& view, Level level, FastRandom& random) {
  const Field& field = view.field;
  if (level >= Level::hard || field.phase != Phase::maneuvers) return false;
  return random.below(level == Level::easy ? 4 : 25) == 0 &&
         !refusal_in(field, view.own, {Verb::next});
}

}  // namespace

/// Boldness pays, except against a guarded Homeworld. The weaker levels have it the wrong way
/// round.
Doctrine doctrine_of(Level level) {
  if (level >= Level::hard) return Doctrine{}.with(Knack::odds, 0);
  Doctrine timid = Doctrine{}.with(Knack::caution, 7).with(Knack::odds_if_guarded, 0);
  timid.whim = level == Level::medium ? 14 : 40;
  return timid.with(Knack::odds, level == Level::medium ? 3 : 4);
}

Move Judge::choose(const View& view, const Effort& effort, FastRandom& random) {
  const Field& field = view.field;
  if (overlooks_the_phase(view, effort.level, random)) return {Verb::next};
  if (effort.level != Level::expert || field.phase < Phase::maneuvers || field.launching != 0 ||
      field.world({rival_of(field.mover), 0}).is_destroyed)
    return by_doctrine(field, view.own, doctrine_of(effort.level), random);
  Search search{view, effort, random};
  return search.best_of(search.plans()).first;
}

bool Judge::accepts_draw(const View& view, const Effort& /*effort*/) {
  constexpr float clearly = 25;
  const float lead =
      fortune_of(view.field, view.viewer) - fortune_of(view.field, rival_of(view.viewer));
  return lead < (view.field.quiet >= quiet_turns_to_draw / 2 ? clearly : -clearly);
}

}  // namespace retro::fleets

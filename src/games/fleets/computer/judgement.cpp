#include "games/fleets/computer/judgement.hpp"

#include "games/fleets/computer/habits.hpp"
#include "games/fleets/computer/search.hpp"
#include "games/fleets/computer/weights.hpp"
#include "games/fleets/computer/worth.hpp"

namespace retro::fleets {

/// The weaker levels have a beginner's faults. They judge things roughly, build ships before the
/// colonies to pay for them, send them off one by one, and raid colonies for too long.
Doctrine doctrine_of(Level level) {
  using enum Knack;
  const Doctrine& sound = built_in_weights().hard;
  if (level >= Level::hard) return sound;
  const float fault = level == Level::medium ? 3.5F : 20;
  Doctrine rash = sound.with(power, 1 / fault)
                      .with(population, 1 / fault)
                      .with(caution, 1 / fault)
                      .with(self_preservation, 1 / fault)
                      .with(odds, 1 / fault)
                      .with(fighting_ships, fault)
                      .with(raiding, fault);
  rash.whim = level == Level::medium ? 4 : 30;
  return rash;
}

Move Judge::choose(const View& view, const Effort& effort, FastRandom& random) {
  const Field& field = view.field;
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

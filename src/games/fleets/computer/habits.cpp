#include "games/fleets/computer/habits.hpp"

#include <algorithm>

#include "games/fleets/computer/economy.hpp"
#include "games/fleets/computer/tactics.hpp"

namespace retro::fleets {

Move moving_on(const Field& field, const Secrets& own) {
  return {fault_in(field, own, {Verb::next}) == nullptr ? Verb::next : Verb::end};
}

Move by_doctrine(const Field& field, const Secrets& own, const Doctrine& doctrine,
                 FastRandom& random) {
  if (field.launching != 0) return moves_in(field, own).back();
  if (field.phase == Phase::decks || field.phase == Phase::upkeep)
    return random.one_of(moves_in(field, own));
  if (field.phase == Phase::end || field.world({rival_of(field.mover), 0}).is_destroyed)
    return {Verb::end};
  if (field.phase != Phase::maneuvers)
    return economic_move(field, own, doctrine, random).value_or(moving_on(field, own));
  std::vector<Option> options = maneuver_options(field, own, doctrine);
  options.push_back({moving_on(field, own)});
  for (Option& option : options) {
    if (doctrine.whim > 0) option.gain += doctrine.whim * real(random.below(101)) / 100;
  }
  return std::ranges::max_element(options, {}, &Option::gain)->move;
}

}  // namespace retro::fleets

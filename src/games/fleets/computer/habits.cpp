#include "games/fleets/computer/habits.hpp"

#include <algorithm>

#include "games/fleets/computer/economy.hpp"
#include "games/fleets/computer/tactics.hpp"

namespace retro::fleets {
namespace {

/// Debris is cleared from around its own ships, and left where it endangers the enemy's.
Move best_sweep(const Field& field, const Secrets& own) {
  return std::ranges::max(moves_in(field, own), {}, [&](const Move& sweep) {
    int relief = 0;
    for (const Ship& ship : field.ships) {
      if (ship.at == sweep.place && ship.orbital == sweep.orbital)
        relief += ship.owner == field.mover ? 1 : -1;
    }
    return relief;
  });
}

}  // namespace

Move moving_on(const Field& field, const Secrets& own) {
  return {fault_in(field, own, {Verb::next}) == nullptr ? Verb::next : Verb::end};
}

Move by_doctrine(const Field& field, const Secrets& own, const Doctrine& doctrine,
                 FastRandom& random) {
  if (field.launching != 0) return moves_in(field, own).back();
  if (field.phase == Phase::decks)
    return {.verb = Verb::deck, .deck = random.one_of(field.content->offered()).cards};
  if (field.phase == Phase::upkeep) return best_sweep(field, own);
  if (field.phase == Phase::end || field.world({rival_of(field.mover), 0}).is_destroyed)
    return {Verb::end};
  if (field.phase != Phase::maneuvers)
    return economic_move(field, own, doctrine, random).value_or(moving_on(field, own));
  std::vector<Option> options = maneuver_options(field, own, doctrine);
  if (options.empty()) return moving_on(field, own);
  for (Option& option : options) option.gain *= doctrine.liking(random);
  return std::ranges::max_element(options, {}, &Option::gain)->move;
}

}  // namespace retro::fleets

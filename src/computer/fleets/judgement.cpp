#include "computer/fleets/judgement.hpp"

#include <algorithm>

#include "computer/fleets/economy.hpp"
#include "computer/fleets/tactics.hpp"

namespace retro::fleets {
namespace {

constexpr std::size_t options_tried = 3;
constexpr int turns_played_out = 5;
constexpr int most_trials = 12;
constexpr std::uint64_t most_moves_played_out = 2'500;

/// Boldness pays, except against a guarded Homeworld. The weaker levels have it the wrong way
/// round.
Doctrine doctrine_of(Level level) {
  if (level == Level::easy) return {.caution = 2, .odds = 2, .odds_if_guarded = 0, .whim = 16};
  if (level == Level::medium) return {.caution = 2, .odds = 1.5F, .odds_if_guarded = 0, .whim = 6};
  return {.caution = 0.3F, .odds = 0, .odds_if_guarded = 2, .whim = 0};
}

Move moving_on(const Field& field, const Secrets& own) {
  return {fault_in(field, own, {Verb::next}) == nullptr ? Verb::next : Verb::end};
}

/// The move that the rules of thumb give, with no looking ahead.
Move by_doctrine(const Field& field, const Secrets& own, const Doctrine& doctrine,
                 FastRandom& random) {
  if (field.launching != 0) return moves_in(field, own).back();
  if (field.phase == Phase::decks || field.phase == Phase::upkeep)
    return random.one_of(moves_in(field, own));
  if (field.phase == Phase::end) return {Verb::end};
  if (field.phase != Phase::maneuvers)
    return economic_move(field, own, doctrine.whim, random).value_or(moving_on(field, own));
  std::vector<Option> options = maneuver_options(field, own, doctrine);
  options.push_back({moving_on(field, own)});
  for (Option& option : options) option.gain += doctrine.whim * real(random.below(101)) / 100;
  return std::ranges::max_element(options, {}, &Option::gain)->move;
}

/// How the mover stands a few turns after a move, when both go on by the rules of thumb.
float play_out(State state, const Move& first, std::uint64_t seed, Budget& budget) {
  const Seat seat = state.field.mover;
  const int last_turn = state.field.turn + turns_played_out - 1;
  const Doctrine doctrine = doctrine_of(Level::hard);
  FastRandom random{seed};
  apply(state, seat, first, random, nullptr);
  for (const Field& field = state.field; field.phase != Phase::over && field.turn <= last_turn;
       budget.spend()) {
    apply(state, field.mover, by_doctrine(field, state.secrets[field.mover], doctrine, random),
          random, nullptr);
  }
  return fortune_of(state.field, seat) - fortune_of(state.field, rival_of(seat));
}

/// Tries the best few maneuvers in the same imagined worlds.
Move by_trial(const View& view, const Effort& effort, FastRandom& random) {
  std::vector<Option> options = maneuver_options(view.field, view.own, doctrine_of(Level::hard));
  if (options.empty()) return moving_on(view.field, view.own);
  options.resize(std::min(options.size(), options_tried));
  if (options.size() == 1) return options.front().move;
  // The rules of thumb count for a few trials, or luck would overrule them.
  for (Option& option : options) option.gain = &option == &options.front() ? 8 : 0;
  Budget budget{effort, most_moves_played_out};
  for (int trial = 0; (trial < most_trials || effort.uses_all_time) && !budget.is_gone(); ++trial) {
    const State world = imagine(view, random);
    const std::uint64_t seed = random.next();
    for (Option& option : options) option.gain += play_out(world, option.move, seed, budget);
  }
  return std::ranges::max_element(options, {}, &Option::gain)->move;
}

}  // namespace

Move Judge::choose(const View& view, const Effort& effort, FastRandom& random) {
  const Field& field = view.field;
  const bool has_won =
      field.phase != Phase::decks && field.world({rival_of(field.mover), 0}).is_destroyed;
  if (has_won && fault_in(field, view.own, {Verb::end}) == nullptr) return {Verb::end};
  if (effort.level == Level::expert && field.phase == Phase::maneuvers)
    return by_trial(view, effort, random);
  return by_doctrine(field, view.own, doctrine_of(effort.level), random);
}

bool Judge::accepts_draw(const View& view, const Effort& /*effort*/) {
  constexpr float clearly = 25;
  const float lead =
      fortune_of(view.field, view.viewer) - fortune_of(view.field, rival_of(view.viewer));
  return lead < (view.field.quiet >= quiet_turns_to_draw / 2 ? clearly : -clearly);
}

std::uint64_t count_game(Level level) {
  FastRandom random{0};
  State state = set_up({}, random, nullptr);
  for (const Seat seat : {0, 1})
    apply(state, seat, legal_moves(state, seat)[seat], random, nullptr);
  std::uint64_t moves = 0;
  for (; state.field.phase != Phase::over; ++moves) {
    const Seat seat = state.field.mover;
    apply(state, seat, Judge::choose(view_of(state, seat), {.level = level}, random), random,
          nullptr);
  }
  return moves;
}

}  // namespace retro::fleets

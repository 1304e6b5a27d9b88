#include "games/fleets/computer/search.hpp"

#include <algorithm>
#include <utility>

#include <cmath>
#include "games/fleets/computer/guesses.hpp"
#include "games/fleets/computer/habits.hpp"
#include "games/fleets/computer/prospects.hpp"
#include "games/fleets/computer/tactics.hpp"
#include "games/fleets/computer/weights.hpp"

namespace retro::fleets {
namespace {

constexpr std::uint64_t work_a_turn = 3'000'000;
/// The doctrine's own plan starts this far ahead, so that it is not left for the luck of a few
/// trials.
constexpr float benefit_of_the_doubt = 0.15F;
/// About how far two equally good plans differ in one trial.
constexpr float usual_luck = 0.15F;

/// Before the network judges. What is built takes longer to tell than what is shot. With fewer
/// turns the search finds the network's blind spots, and not good moves.
int turns_to_play_out(Phase phase) { return phase == Phase::maneuvers ? 3 : 5; }

/// A turn's work is shared among the decisions that it is likely to have.
std::uint64_t work_for(const Field& field) {
  const auto ships = std::ranges::count(field.ships, field.mover, &Ship::owner);
  return work_a_turn / (3 + 2 * ships + field.sides[field.mover].worlds.size());
}

}  // namespace

Search::Search(const View& view, const Effort& effort, FastRandom& random)
    : view_(view),
      allowance_(work_for(view.field) * effort.percent / 100),
      budget_(effort, work_for(view.field)),
      random_(random) {}

std::vector<Doctrine> Search::doctrines() const {
  using enum Knack;
  const Field& field = view_.field;
  const Doctrine& usual = built_in_weights().doctrine;
  if (field.phase != Phase::maneuvers) {
    return {usual,
            usual.with(power, 4).with(population, 4),
            usual.with(fighting_ships, 6),
            usual.with(bombers, 5),
            usual.with(cards, 3).with(spare_cards, 4),
            usual.with(cards, 0.2F).with(spare_cards, 0.2F),
            usual.with(missiles, 5)
                .with(fortifications, 5)
                .with(repairs, 8)
                .with(repairs_under_siege, 8),
            usual.with(repairs, 0).with(repairs_under_siege, 0)};
  }
  std::vector<Doctrine> all{usual, usual.with(caution, 5), usual.with(kills, 4),
                            usual.with(kills, 0.2F).with(caution, 0.2F)};
  for (const Place place : field.places()) {
    const bool is_quiet =
        place.seat == field.mover && place.index > 0 && !is_blockaded(field, place);
    if (!is_quiet && !field.world(place).is_destroyed) all.emplace_back(usual).goal = place;
  }
  return all;
}

std::vector<Plan> Search::plans() {
  const State world = likely_world(view_, random_);
  std::vector<Plan> plans;
  std::vector<State> ends;
  const auto offer = [&](const Move& first, const Doctrine& doctrine) {
    State end = world;
    play_out(end, {first, doctrine}, 1, 0);
    if (std::ranges::count(ends, end) > 0) return;
    ends.push_back(std::move(end));
    plans.push_back({first, doctrine});
  };
  for (const Doctrine& doctrine : doctrines()) {
    offer(by_doctrine(view_.field, view_.own, doctrine, random_), doctrine);
  }
  if (view_.field.phase != Phase::maneuvers) return plans;
  const Doctrine& usual = built_in_weights().doctrine;
  const std::vector<Option> options = maneuver_options(view_.field, view_.own, usual);
  for (std::size_t at = 1; at < std::min<std::size_t>(options.size(), 4); ++at) {
    offer(options[at].move, usual);
  }
  offer(moving_on(view_.field, view_.own), usual);
  return plans;
}

Plan Search::best_of(std::vector<Plan> plans) {
  const auto begin_alike = [&] {
    return std::ranges::count(plans, plans.front().first, &Plan::first) == std::ssize(plans);
  };
  plans.front().total = benefit_of_the_doubt;
  while (has_time() && !begin_alike()) {
    try_once(plans);
    const float best = std::ranges::max_element(plans, {}, &Plan::total)->total;
    const float least = best - usual_luck * std::sqrt(real(plans.front().trials + 1));
    std::erase_if(plans, [&](const Plan& plan) { return plan.total < least; });
  }
  return *std::ranges::max_element(plans, {}, &Plan::total);
}

void Search::try_once(std::vector<Plan>& plans) {
  const State world = likely_world(view_, random_);
  const std::uint64_t seed = random_.next();
  State state;
  for (Plan& plan : plans) {
    state = world;
    play_out(state, plan, turns_to_play_out(view_.field.phase), seed);
    plan.total += prospects_of(state, view_.viewer);
    ++plan.trials;
  }
}

void Search::play_out(State& state, const Plan& plan, int turns, std::uint64_t seed) {
  const Field& field = state.field;
  const int last_turn = field.turn + turns - 1;
  const Doctrine& usual = built_in_weights().doctrine;
  FastRandom random{seed};
  apply(state, view_.viewer, plan.first, random, nullptr);
  for (int turn = view_.field.turn; field.phase != Phase::over && field.turn <= last_turn;) {
    // Each turn has dice of its own, so that one more roll in this one does not change the next.
    if (std::exchange(turn, field.turn) != field.turn) random = FastRandom{seed + turn};
    const bool follows_plan =
        field.mover == view_.viewer && (plan.doctrine.goal || turn == view_.field.turn);
    const int ships = static_cast<int>(field.ships.size());
    budget_.spend(field.phase == Phase::maneuvers ? 2 + ships * ships / 3 + 2 * ships : 3);
    apply(state, field.mover,
          by_doctrine(field, state.secrets[field.mover], follows_plan ? plan.doctrine : usual,
                      random),
          random, nullptr);
  }
}

}  // namespace retro::fleets

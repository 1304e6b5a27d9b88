#include "games/tetro/computer/judgement.hpp"

#include <numeric>

#include "games/tetro/computer/leading.hpp"
#include "games/tetro/computer/search.hpp"

namespace retro::tetro {
namespace {

/// The best `plans` so far are looked at again, one round deeper than before.
struct Pass {
  std::size_t plans;
  int breadth;
};
constexpr std::array<Pass, 3> passes_by_depth{{{20, 1}, {7, 2}, {2, 2}}};
constexpr std::uint64_t most_boards = 400'000;
/// The most points that a whim adds to a plan at `medium`.
constexpr float whim = 0.9F;

Move keep_objective(const View& view, Level level, FastRandom& random) {
  if (level == Level::easy) return {Move::Kind::keep, random.one_of(view.own.offered)};
  const auto promise_of = [&](int index) {
    const auto& promise = built_in_weights().promise;
    const auto found = promise.find(view.options.objective(index)->id);
    return found == promise.end() ? 0 : found->second;
  };
  return {Move::Kind::keep, std::ranges::max(view.own.offered, {}, promise_of)};
}

float up_to(float most, FastRandom& random) {
  return most * static_cast<float>(random.below(1024)) / 1024;
}

/// Takes the most points there and then, keeps low, and now and then overlooks its best move.
Move choose_greedily(const View& view, std::vector<Plan>& plans, FastRandom& random) {
  for (Plan& plan : plans) {
    const Board& board = plan.result.board;
    const int points =
        score_of(view.options.sheet(), board, objective_in(view, view.viewer)).total();
    const int heights = std::accumulate(board.heights.begin(), board.heights.end(), 0);
    plan.value = static_cast<float>(20 * points - heights) + up_to(3, random);
  }
  if (plans.size() > 1 && random.below(5) == 0) {
    plans.erase(std::ranges::max_element(plans, {}, &Plan::value));
  }
  return std::ranges::max_element(plans, {}, &Plan::value)->first;
}

bool all_begin_alike(const std::vector<Plan>& plans) {
  return std::ranges::count(plans, plans.front().first, &Plan::first) == std::ssize(plans);
}

}  // namespace

Move Judge::choose(const View& view, const Effort& effort, FastRandom& random) {
  if (view.phase == Phase::keep) return keep_objective(view, effort.level, random);
  const Objective* objective = objective_in(view, view.viewer);
  const Appraiser appraiser{view.options, objective,
                            built_in_weights().weights_for(view.options, objective)};
  std::vector<Plan> plans = plans_in(view, appraiser);
  if (effort.level == Level::easy) return choose_greedily(view, plans, random);

  Budget budget{effort, most_boards};
  Search search{view, appraiser, budget};
  search.rank(plans, 0, 1);
  if (effort.level == Level::medium) {
    for (Plan& plan : plans) plan.value += up_to(whim, random);
    return std::ranges::max_element(plans, {}, &Plan::value)->first;
  }
  int deepest = effort.level == Level::hard ? 1 : static_cast<int>(passes_by_depth.size());
  if (effort.level == Level::expert && effort.uses_all_time) deepest = search.rounds_left();
  const RivalsProspects rivals{view, effort};
  rivals.charge(plans);
  for (int depth = 1; depth <= std::min(deepest, search.rounds_left()); ++depth) {
    const Pass pass = passes_by_depth[std::min<std::size_t>(depth, passes_by_depth.size()) - 1];
    plans.resize(std::min(plans.size(), pass.plans));
    if (all_begin_alike(plans) || !search.rank(plans, depth, pass.breadth)) break;
    rivals.charge(plans);
  }
  return plans.front().first;
}

}  // namespace retro::tetro

#include "games/tetro/computer/leading.hpp"

namespace retro::tetro {
namespace {

/// The rival's objective is a secret, so it is taken to have none.
float worth_to(Seat rival, View view, Card card, int depth, Budget& budget) {
  view.viewer = rival;
  view.own = {{card}, {}, no_objective, {}};
  const Appraiser appraiser{view.options, nullptr,
                            built_in_weights().weights_for(view.options, nullptr)};
  std::vector<Plan> plans = plans_for(appraiser, {view.boards[rival]}, card);
  Search search{view, appraiser, budget};
  search.rank(plans, 0, 1);
  for (int deep = 1; deep <= std::min(depth, search.rounds_left()); ++deep) {
    plans.resize(std::min<std::size_t>(plans.size(), deep == 1 ? 10 : 3));
    search.rank(plans, deep, 1);
  }
  return plans.front().value;
}

}  // namespace

RivalsProspects::RivalsProspects(const View& view, const Effort& effort) {
  Budget budget{effort, 400'000};
  const int depth = effort.level == Level::hard ? 1 : 2;
  if (view.phase != Phase::play || view.own.hand.front() == view.own.hand.back()) return;
  const int rivals = view.options.seats - 1;
  for (const Card card : view.own.hand) {
    for (const Seat rival : SeatSet::all(view.options.seats).without(view.viewer).seats())
      by_card_[card] += worth_to(rival, view, card, depth, budget) / static_cast<float>(rivals);
  }
  // Figures from different depths cannot be compared.
  if (budget.is_gone()) by_card_.clear();
}

void RivalsProspects::charge(std::vector<Plan>& plans) const {
  if (by_card_.empty()) return;
  for (Plan& plan : plans) plan.value -= by_card_.at(static_cast<Card>(plan.first.item));
  std::ranges::stable_sort(plans, std::greater{}, &Plan::value);
}

}  // namespace retro::tetro

#include "games/tetro/computer/search.hpp"

#include <limits>
#include <numeric>

namespace retro::tetro {
namespace {

constexpr float impossible = std::numeric_limits<float>::lowest();
constexpr int most_breadth = 4;
constexpr std::size_t usual_plans = 96;

Card shapes_on(const std::vector<Card>& cards) {
  return std::accumulate(cards.begin(), cards.end(), no_card, std::bit_or<Card>{});
}

/// Adds a plan for each way to finish the turn. `first` is null until a move has been chosen.
void finish_turn(const Appraiser& appraiser, const Turn& turn, const Node& node, const Move* first,
                 Card kept, std::vector<Plan>& plans) {
  for (const Move& move : turn.moves()) {
    const Move& opening = first != nullptr ? *first : move;
    const Node next = appraiser.after(node, move);
    if (turn.has_pink_to_drop()) {
      Turn rest = turn;
      rest.make(move);
      if (!rest.is_over()) {
        finish_turn(appraiser, rest, next, &opening, kept, plans);
        continue;
      }
    }
    plans.push_back({opening, next, kept});
  }
}

}  // namespace

std::vector<Plan> plans_for(const Appraiser& appraiser, const Node& node, Card card) {
  std::vector<Plan> plans;
  plans.reserve(usual_plans);
  finish_turn(appraiser, {appraiser.sheet(), node.board, card}, node, nullptr, no_card, plans);
  return plans;
}

std::vector<Plan> plans_in(const View& view, const Appraiser& appraiser) {
  std::vector<Plan> plans;
  if (view.phase == Phase::place) {
    const Turn turn = turn_in(view);
    finish_turn(appraiser, turn, {turn.board()}, nullptr, shapes_on(view.own.hand), plans);
    return plans;
  }
  const Board& board = view.boards[view.viewer];
  for (const Card card : view.own.hand) {
    std::vector<Card> kept = view.own.hand;
    kept.erase(std::ranges::find(kept, card));
    const Move play{Move::Kind::play, card};
    finish_turn(appraiser, {appraiser.sheet(), board, card}, {board}, &play, shapes_on(kept),
                plans);
  }
  return plans;
}

Search::Search(const View& view, const Appraiser& appraiser, Budget& budget)
    : view_(view),
      appraiser_(appraiser),
      budget_(budget),
      rounds_(view.options.content->rounds),
      unseen_(cards_left(*view.options.content, view.round, view.own.hand)) {}

bool Search::rank(std::vector<Plan>& plans, int depth, int breadth) {
  std::vector<std::pair<float, int>> order;
  order.reserve(plans.size());
  for (const Plan& plan : plans) {
    order.emplace_back(-expect(plan.result, view_.round.finished + 1, plan.kept, depth,
                               std::min(breadth, most_breadth)),
                       static_cast<int>(order.size()));
    if (depth > 0 && budget_.is_gone()) return false;
  }
  std::ranges::sort(order);
  std::vector<Plan> ranked;
  ranked.reserve(plans.size());
  for (const auto& [negated, index] : order) ranked.emplace_back(plans[index]).value = -negated;
  plans = std::move(ranked);
  return true;
}

float Search::expect(const Node& node, int round, Card held, int depth, int breadth) {
  if (depth == 0 || round == rounds_ || budget_.is_gone()) {
    budget_.spend();
    return appraiser_.value(node, rounds_ - round);
  }
  const int seats = view_.options.seats;
  const bool leads = view_.options.leader_in(round) == view_.viewer;
  // Which card stays in the hand is not followed: past the first lead, both count as unknown.
  const Card held_later = leads ? no_card : held;
  ByShape values{};
  for (Shape shape = 0; shape < card_shapes; ++shape) {
    values[shape] = best_drop(node, shape, round, held_later, depth, breadth);
  }
  float pass_value = 0;
  if (std::ranges::count(values, impossible) > 0) {
    pass_value = expect(appraiser_.after(node, {Move::Kind::pass, no_shape}), round + 1, held_later,
                        depth - 1, 1);
  }
  if (!leads) return over_cards(values, pass_value, no_card, 1);
  const int cards = round + seats < rounds_ ? hand_size : 1;
  const bool has_led = leader_of(view_.options, view_.round) == view_.viewer;
  const int known = has_led ? 1 : cards;
  return over_cards(values, pass_value, held, held == no_card ? cards : cards - known);
}

/// Appraises every drop, and follows only the few that look best.
float Search::best_drop(const Node& node, Shape shape, int round, Card held, int depth,
                        int breadth) {
  std::array<std::pair<float, Squares>, most_breadth> best;
  best.fill({impossible, {}});
  each_drop(appraiser_.sheet(), node.board, shape, [&](Squares squares) {
    const Node next = appraiser_.after(node, {Move::Kind::drop, shape, squares});
    std::pair entry{expect(next, round + 1, held, 0, 0), squares};
    for (int at = 0; at < breadth; ++at) {
      if (entry.first > best[at].first) std::swap(entry, best[at]);
    }
  });
  if (depth == 1 || round + 1 == rounds_) return best[0].first;
  float value = impossible;
  for (int at = 0; at < breadth && best[at].first != impossible; ++at) {
    const Node next = appraiser_.after(node, {Move::Kind::drop, shape, best[at].second});
    value = std::max(value, expect(next, round + 1, held, depth - 1, std::max(breadth - 1, 1)));
  }
  return value;
}

/// The mean value of the best shape on the held cards and on `draws` unseen ones.
float Search::over_cards(const ByShape& values, float pass_value, Card held, int draws) const {
  float mean = 0;
  float undecided = 1;
  for (Card tried = no_card; tried != wild && undecided > 0;) {
    Shape best = no_shape;
    for (Shape shape = 0; shape < card_shapes; ++shape) {
      if (!offers(tried, shape) && (best == no_shape || values[shape] > values[best])) best = shape;
    }
    if (values[best] == impossible) break;
    tried |= card_of(best);
    const auto misses =
        std::ranges::count_if(unseen_, [&](Card card) { return (card & tried) == 0; });
    float all_miss = (held & tried) == 0 ? 1 : 0;
    for (int draw = 0; draw < draws; ++draw) {
      all_miss *= static_cast<float>(std::max<std::ptrdiff_t>(misses - draw, 0)) /
                  static_cast<float>(std::max<std::ptrdiff_t>(std::ssize(unseen_) - draw, 1));
    }
    mean += (undecided - all_miss) * values[best];
    undecided = all_miss;
  }
  return mean + undecided * pass_value;
}

}  // namespace retro::tetro

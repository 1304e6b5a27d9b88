#include "games/tetro/training/training.hpp"

#include <cmath>

#include "games/tetro/computer/search.hpp"

namespace retro::tetro {
namespace {

constexpr int candidates = 40;
constexpr int elite = 10;

/// Near enough to a normal distribution, without the standard library's, which differ.
float bell(FastRandom& random) {
  int sum = 0;
  for (int draw = 0; draw < 12; ++draw) sum += random.below(1001);
  return static_cast<float>(sum) / 1000 - 6;
}

/// Outside the campaign, every other card is as good as played by someone else.
float play_out(const Options& options, const Appraiser& appraiser, std::vector<Card> deck) {
  Node node{empty_board(*options.content)};
  for (int left = options.content->rounds - 1; left >= 0; --left) {
    const bool leads = left > 0 && (options.level != 0 || left % 2 == 1);
    Node best;
    float best_value = -1e9F;
    int best_card = 0;
    for (int at = 0; at < (leads ? hand_size : 1); ++at) {
      for (const Plan& plan : plans_for(appraiser, node, deck[at])) {
        const float value = appraiser.value(plan.result, left);
        if (value <= best_value) continue;
        best = plan.result;
        best_value = value;
        best_card = at;
      }
    }
    node = best;
    deck.erase(deck.begin() + best_card);
  }
  return appraiser.final_value(node.board);
}

std::vector<Card> shuffled(std::vector<Card> deck, FastRandom& random) {
  for (int at = static_cast<int>(deck.size()); at > 1; --at) {
    std::swap(deck[at - 1], deck[random.below(at)]);
  }
  return deck;
}

}  // namespace

std::vector<std::string> weight_sets() {
  const Content& content = built_in_content();
  std::vector<std::string> names{"plain", "advanced"};
  for (const Objective& objective : content.objectives) names.push_back(objective.id);
  for (int level = 1; level <= std::ssize(content.levels); ++level) {
    names.push_back("level-" + std::to_string(level));
  }
  return names;
}

Tuner::Tuner(WeightBook& book, std::string name, std::uint64_t seed)
    : book_(book), name_(std::move(name)), random_(seed) {
  const Content& content = *options_.content;
  if (name_ == "advanced") options_.side = options_.content->side_named(name_);
  for (int index = 0; index < std::ssize(content.objectives); ++index) {
    if (content.objectives[index].id == name_) objective_ = index;
  }
  for (int level = 1; level <= std::ssize(content.levels); ++level) {
    if (name_ == "level-" + std::to_string(level)) options_.level = level;
  }
  const Weights start = book_.weights_for(options_, options_.objective(objective_));
  std::ranges::transform(start, spreads_.begin(),
                         [](float weight) { return 0.03F + 0.15F * std::abs(weight); });
}

float Tuner::mean_result(const Weights& candidate, std::uint64_t first_deal, int games) {
  const Content& content = *options_.content;
  const CampaignLevel* level = options_.campaign_level();
  book_.sets[name_] = candidate;
  float sum = 0;
  for (int game = 0; game < games; ++game) {
    FastRandom deal{first_deal + game};
    const Objective* objective = options_.objective(objective_);
    if (level != nullptr && level->has_objective) {
      objective = &deal.one_of(content.objectives);
      const Objective* other = &deal.one_of(content.objectives);
      if (book_.promise[other->id] > book_.promise[objective->id]) objective = other;
    }
    const Appraiser appraiser{options_, objective, book_.weights_for(options_, objective)};
    sum += play_out(options_, appraiser, shuffled(content.cards, deal));
  }
  return sum / static_cast<float>(games);
}

float Tuner::improve(int games) {
  const Weights centre = book_.sets[name_];
  const std::uint64_t first_deal = random_.next();
  std::vector<std::pair<float, Weights>> tried;
  tried.reserve(candidates);
  while (tried.size() < candidates) {
    Weights step{};
    std::ranges::transform(spreads_, step.begin(),
                           [&](float size) { return size * bell(random_); });
    // Trying each step both ways cancels the drift of the weights that make no difference.
    for (const float way : {1.0F, -1.0F}) {
      Weights candidate{};
      std::ranges::transform(centre, step, candidate.begin(),
                             [&](float from, float by) { return from + way * by; });
      tried.emplace_back(-mean_result(candidate, first_deal, games), candidate);
    }
  }
  const float result = mean_result(centre, first_deal, games * 4);
  if (objective_ != no_objective) book_.promise[name_] = result;
  std::ranges::sort(tried);
  Weights& weights = book_.sets[name_];
  for (int feature = 0; feature < feature_count; ++feature) {
    float variance = 0;
    for (int rank = 0; rank < elite; ++rank) {
      const float step = tried[rank].second[feature] - centre[feature];
      weights[feature] += step / elite;
      variance += step * step / elite;
    }
    spreads_[feature] = 0.8F * spreads_[feature] + 0.2F * std::sqrt(variance);
  }
  return result;
}

}  // namespace retro::tetro

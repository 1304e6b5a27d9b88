#include "games/tetro/computer/weights.hpp"

#include <cmath>

#include "core/json.hpp"
#include "games/tetro/rules/tetro.hpp"

namespace retro::tetro {
namespace {

/// The file holds whole thousandths of a point, which read the same in every build.
constexpr float scale = 1000;

int in_thousandths(float points) { return static_cast<int>(std::lround(points * scale)); }

WeightBook read_weights(const Json& json) {
  WeightBook book;
  const Json& sets = field(json, "sets");
  for (const auto& set : sets.items()) {
    const std::vector<int> numbers = ints_at(sets, set.key());
    if (numbers.size() != feature_count) refuse(Phrase{"problem.json.field"}.quoting(set.key()));
    std::ranges::transform(numbers, book.sets[set.key()].begin(),
                           [](int number) { return static_cast<float>(number) / scale; });
  }
  const Json& promise = field(json, "promise");
  for (const auto& entry : promise.items()) {
    book.promise[entry.key()] = static_cast<float>(int_at(promise, entry.key())) / scale;
  }
  return book;
}

}  // namespace

Weights WeightBook::weights_for(const Options& options, const Objective* objective) const {
  Weights sum{};
  const auto add = [&](const std::string& name) {
    const auto found = sets.find(name);
    if (found != sets.end()) std::ranges::transform(sum, found->second, sum.begin(), std::plus{});
  };
  add("plain");
  if (!options.sheet().gifts.empty()) add("advanced");
  if (objective != nullptr) add(objective->id);
  add("level-" + std::to_string(options.level));
  return sum;
}

const WeightBook& built_in_weights() {
  static const WeightBook book = read_weights(parse_json(Tetro::info().file("weights.json")));
  return book;
}

std::string weights_text(const WeightBook& book) {
  Json file;
  for (const auto& [name, weights] : book.sets) {
    std::vector<int> numbers(feature_count);
    std::ranges::transform(weights, numbers.begin(), in_thousandths);
    file["sets"][name] = numbers;
  }
  for (const auto& [id, score] : book.promise) file["promise"][id] = in_thousandths(score);
  return json_text(file);
}

}  // namespace retro::tetro

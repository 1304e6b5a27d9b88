#include "games/fleets/training/training.hpp"

#include <cmath>

#include "core/json.hpp"
#include "core/numbers.hpp"
#include "games/fleets/computer/habits.hpp"
#include "games/fleets/computer/judgement.hpp"
#include "games/fleets/computer/prospects.hpp"
#include "search/regression.hpp"

namespace retro::fleets {
namespace {

/// Returns seat 0's result. `turns`, if given, collects the state as each turn begins.
float play_game(const std::array<Doctrine, 2>& doctrines, std::uint64_t seed,
                std::vector<State>* turns = nullptr) {
  FastRandom random{seed};
  State state = set_up({}, random, nullptr);
  for (int turn = 0; state.field.phase != Phase::over;) {
    if (turn != state.field.turn && turns != nullptr) turns->push_back(state);
    turn = state.field.turn;
    const Seat seat = actors(state).first();
    apply(state, seat, by_doctrine(state.field, state.secrets[seat], doctrines[seat], random),
          random, nullptr);
  }
  return prospects_of(state, 0);
}

/// From -1 to 1, over the same decks played from both sides.
float edge_of(const Doctrine& one, const Doctrine& other, std::uint64_t seed) {
  return play_game({one, other}, seed) - play_game({other, one}, seed);
}

template <class Numbers>
std::vector<int> in_thousandths(const Numbers& numbers) {
  std::vector<int> whole(numbers.size());
  std::ranges::transform(numbers, whole.begin(), [](float number) {
    return static_cast<int>(std::lround(number * thousandths));
  });
  return whole;
}

}  // namespace

float improve(Doctrine& doctrine, int games, FastRandom& random) {
  constexpr float nudge = 1.35F;
  constexpr float stride = 0.006F;
  for (int game = 0; game < games; game += 2) {
    std::array<Doctrine, 2> pair{doctrine, doctrine};
    for (int knack = 0; knack < knack_count; ++knack) {
      const int raised = random.below(2);
      pair[raised].scales[knack] *= nudge;
      pair[1 - raised].scales[knack] /= nudge;
    }
    const float edge = edge_of(pair[0], pair[1], random.next());
    for (int knack = 0; knack < knack_count; ++knack) {
      const float way = pair[0].scales[knack] > pair[1].scales[knack] ? edge : -edge;
      doctrine.scales[knack] *= std::exp(stride * way);
    }
  }
  const int pairs = games / 20 + 1;
  float edge = 0;
  for (int pair = 0; pair < pairs; ++pair)
    edge += edge_of(doctrine, doctrine_of(Level::hard), pair);
  return (1 + edge / real(pairs)) / 2;
}

float fit_prospects(Weights& weights, int games, FastRandom& random) {
  std::vector<Sample> samples;
  for (int game = 0; game < games; ++game) {
    // Some whim shows what comes of positions that the doctrine would never get into.
    std::array<Doctrine, 2> doctrines{weights.doctrine, weights.doctrine};
    doctrines[game % 2].whim = real(random.below(4));
    std::vector<State> turns;
    const float result = play_game(doctrines, random.next(), &turns);
    for (const State& state : turns) {
      if (state.field.quiet > quiet_turns_to_draw / 2) continue;
      Sample& sample = samples.emplace_back();
      sample.result = state.field.mover == 0 ? result : 1 - result;
      for (const float amount : features_of(state)) {
        sample.terms.push_back({static_cast<int>(sample.terms.size()), amount});
      }
    }
  }
  // Left free, the fit finds that losing power goes with winning, and the search then seeks it.
  return fit(weights.prospects, samples, feature_count - 1);
}

std::string weights_text(const Weights& weights) {
  return json_text({{"doctrine", in_thousandths(weights.doctrine.scales)},
                    {"prospects", in_thousandths(weights.prospects)}});
}

}  // namespace retro::fleets

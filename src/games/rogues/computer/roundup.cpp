#include "games/rogues/computer/roundup.hpp"

#include <algorithm>

namespace retro::rogues {
namespace {

class CalmLuck final : public Chance {
 public:
  explicit CalmLuck(const State& state) : state_(state) {}

  /// The deck lies kind by kind, and the last of its calm cards is taken.
  int pick(int /*count*/, const Namer& name) override {
    using enum Calamity::Effect;
    int calm = 0;
    int card = 0;
    for (int kind = 0; kind < std::ssize(state_.content().calamities); ++kind) {
      const Calamity::Effect effect = state_.content().calamities[kind].effect;
      const bool is_calm = effect == nothing || effect == haste || effect == jam;
      if (is_calm && state_.cards_in_deck(kind) > 0) calm = card;
      card += state_.cards_in_deck(kind);
    }
    drawn_.push_back(name(calm));
    return calm;
  }

  const std::vector<std::string>& drawn() const { return drawn_; }

 private:
  const State& state_;
  std::vector<std::string> drawn_;
};

std::vector<Move> answers_this_round(const State& state) {
  return state.is_over() || state.is_asking(Job::program) ? std::vector<Move>{} : answers_in(state);
}

}  // namespace

State Roundup::after(State state, const Move& move) {
  CalmLuck luck{state};
  apply(state, 0, move, luck, nullptr);
  return state;
}

double Roundup::worth(const State& state, const Move& move) {
  const State next = after(state, move);
  double most = reached(next);
  for (const Move& answer : answers_this_round(next)) most = std::max(most, worth(next, answer));
  return most;
}

std::optional<Move> Roundup::best(const State& state) {
  const std::vector<Move> answers = answers_this_round(state);
  if (answers.empty()) return std::nullopt;
  return *std::ranges::max_element(answers, {},
                                   [&](const Move& move) { return worth(state, move); });
}

std::vector<std::string> Roundup::luck_for(const State& state, const Move& move) {
  State next = state;
  CalmLuck luck{next};
  apply(next, 0, move, luck, nullptr);
  return luck.drawn();
}

}  // namespace retro::rogues

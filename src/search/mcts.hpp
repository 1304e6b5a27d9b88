#pragma once

// Monte Carlo tree search that knows nothing of any game. It is the computer of a game that has
// none of its own, and as the level `mcts` the yardstick for those that do.

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/game.hpp"
#include "core/numbers.hpp"
#include "search/effort.hpp"

namespace retro {

/// UCT with random playouts. Each iteration imagines the secrets and the luck anew, so a node
/// stands for a sequence of moves, and is rated over the iterations in which its move was legal.
template <Game G>
class MonteCarlo {
 public:
  using State = typename G::State;
  using Move = typename G::Move;

  static Move choose(const typename G::View& view, const Effort& effort, FastRandom& random) {
    constexpr std::array<std::uint64_t, 5> moves_by_level{0, 100, 2'000, 20'000, 200'000};
    MonteCarlo search{
        view.viewer, {effort, moves_by_level[static_cast<int>(effort.level)]}, random};
    // The first iteration is made whatever the budget.
    while (search.nodes_.size() == 1 || !search.budget_.is_gone()) {
      search.iterate(imagine(view, random));
    }
    const auto merit = [&](int child) {
      return std::pair{search.nodes_[child].visits, search.nodes_[child].reward};
    };
    return search.nodes_[std::ranges::max(search.nodes_[0].children, {}, merit)].move;
  }

  static bool accepts_draw(const typename G::View& /*view*/, const Effort& /*effort*/) {
    return false;
  }

 private:
  struct Node {
    Seat seat = 0;
    Move move{};
    int visits = 0;
    int chances = 1;
    float reward = 0;
    std::vector<int> children{};
  };

  MonteCarlo(Seat seat, Budget budget, FastRandom& random)
      : seat_(seat), budget_(std::move(budget)), random_(random) {}

  Seat mover_in(const State& state) const {
    const SeatSet seats = actors(state);
    if (seats.empty()) return spectator;
    return seats.contains(seat_) ? seat_ : seats.first();
  }

  /// Submissions cannot be listed, so a node takes on more of them as it is visited more.
  std::vector<Move> moves_at(const Node& node, const State& state, Seat seat) {
    std::vector<Move> moves = legal_moves(state, seat);
    if constexpr (HasDrafts<State>) {
      if (!blank_draft(state)) return moves;
      moves.clear();
      for (const int child : node.children) {
        const Node& tried = nodes_[child];
        if (tried.seat == seat && !refusal(state, seat, tried.move)) moves.push_back(tried.move);
      }
      if (std::ssize(moves) * std::ssize(moves) <= 16 * node.visits) {
        moves.push_back(blind_move(state, seat, random_));
      }
    }
    return moves;
  }

  int descend(int parent, const State& state, Seat seat) {
    constexpr float exploration = 0.7F;
    std::vector<Move> untried = moves_at(nodes_[parent], state, seat);
    int best = 0;
    float most = -1;
    for (const int child : nodes_[parent].children) {
      Node& node = nodes_[child];
      if (node.seat != seat || std::erase(untried, node.move) == 0) continue;
      const float bound =
          node.reward / real(node.visits) +
          exploration * std::sqrt(std::log(real(++node.chances)) / real(node.visits));
      if (bound > most) best = child;
      most = std::max(most, bound);
    }
    if (untried.empty()) return best;
    const auto added = static_cast<int>(nodes_.size());
    nodes_.push_back({seat, random_.one_of(untried)});
    nodes_[parent].children.push_back(added);
    return added;
  }

  void iterate(State state) {
    constexpr int longest_playout = 3'000;
    std::vector<int> path{0};
    bool is_in_tree = true;
    for (int moves = 0; moves < longest_playout; ++moves, budget_.spend()) {
      const Seat seat = mover_in(state);
      if (seat == spectator) break;
      if (is_in_tree) path.push_back(descend(path.back(), state, seat));
      const Node& node = nodes_[path.back()];
      apply(state, seat, is_in_tree ? node.move : blind_move(state, seat, random_), random_,
            nullptr);
      is_in_tree = is_in_tree && node.visits > 0;
    }
    const std::optional<Outcome> end = outcome(state);
    for (const int index : path) {
      ++nodes_[index].visits;
      nodes_[index].reward += end ? reward_of(*end, nodes_[index].seat) : 0.5F;
    }
  }

  /// Points count too, or play alone would have nothing to go by.
  static float reward_of(const Outcome& end, Seat seat) {
    const float win = end.winners.contains(seat) ? 1 : 0;
    const float result = end.is_draw ? 0.5F : win;
    if (end.scores.empty()) return result;
    const float points = real(std::max(end.scores[seat], 0));
    return result / 2 + points / (points + 20);
  }

  Seat seat_;
  Budget budget_;
  FastRandom& random_;
  std::vector<Node> nodes_{1};
};

}  // namespace retro

#pragma once

// Plain iterative-deepening alpha-beta, for two seats that take turns and keep no secrets. It
// prunes nothing that could matter, and is the yardstick for searches that do.

#include <algorithm>
#include <array>
#include <concepts>
#include <vector>

#include "search/effort.hpp"
#include "search/ranked_moves.hpp"
#include "search/transpositions.hpp"

namespace retro {

/// What the search needs to know of a game.
template <class T>
concept Tree = requires(const T& tree, const typename T::Node& node, typename T::Move move,
                        const std::vector<std::uint64_t>& line, void (*visit)(typename T::Move)) {
  { node.hash() } -> std::same_as<std::uint64_t>;
  { node.after(move) } -> std::same_as<typename T::Node>;
  // Whether the seat to move wins with its next move. Nothing is searched below such a node.
  { tree.wins_at_once(node) } -> std::same_as<bool>;
  // Whether it would lose at once if it passed.
  { tree.is_threatened(node) } -> std::same_as<bool>;
  // `line` holds the hashes of the positions before it, back to the last capture.
  { tree.is_drawn(node, line.begin(), line.end()) } -> std::same_as<bool>;
  { tree.evaluate(node) } -> std::same_as<int>;
  tree.each_move(node, visit);
  tree.each_capture(node, visit);
  // Above 0 for a capture, and higher for a likelier one.
  { tree.capture_rank(node, move) } -> std::same_as<int>;
  { T::index_of(move) } -> std::same_as<int>;
  { T::move_indexes } -> std::convertible_to<int>;
};

template <Tree T>
class AlphaBeta {
 public:
  using Node = typename T::Node;
  using Move = typename T::Move;

  struct Candidate {
    Move move;
    /// Added to the move's score unless that is a win or a loss: a way to vary play, or weaken it.
    int bias = 0;
  };
  struct Result {
    Move move;
    int score = 0;
    int depth = 0;
  };
  struct Limits {
    int depth = most_plies / 2;
    int table_bits = 18;
  };

  AlphaBeta(const T& tree, Limits limits, Budget& budget, std::vector<std::uint64_t> earlier)
      : tree_(tree),
        limits_(limits),
        budget_(budget),
        table_(limits.table_bits),
        line_(std::move(earlier)) {}

  /// There must be a candidate. The first ply is finished whatever the budget.
  Result best_of(const Node& root, std::vector<Candidate> candidates) {
    Result best{candidates.front().move};
    for (int depth = 1; depth <= limits_.depth && !is_decided(best.score); ++depth) {
      may_stop_ = depth > 1;
      int alpha = -won;
      for (auto candidate = candidates.begin(); candidate != candidates.end(); ++candidate) {
        const int bias = candidate->bias;
        const int floor = is_decided(alpha) ? alpha : alpha - bias;
        const int plain =
            score_of(root, candidate->move, depth, 0, floor, won, candidate == candidates.begin());
        if (is_stopped()) return best;
        if (plain <= floor) continue;
        alpha = is_decided(plain) ? plain : plain + bias;
        best = {candidate->move, plain, depth};
        std::rotate(candidates.begin(), candidate, candidate + 1);
      }
    }
    return best;
  }

 private:
  using Table = Transpositions<Move>;
  using Ranked = RankedMove<Move>;

  bool is_stopped() const { return may_stop_ && budget_.is_gone(); }

  /// Every move but the first is expected to fail, and gets a null window until it does not.
  int score_of(const Node& node, Move move, int depth, int ply, int alpha, int beta,
               bool is_first) {
    const Node next = node.after(move);
    const std::size_t outer_start = line_start_;
    line_.push_back(node.hash());
    if (tree_.capture_rank(node, move) > 0) line_start_ = line_.size();
    int score = is_first ? 0 : -search(next, depth - 1, ply + 1, -alpha - 1, -alpha);
    if (is_first || (score > alpha && score < beta)) {
      score = -search(next, depth - 1, ply + 1, -beta, -alpha);
    }
    line_.pop_back();
    line_start_ = outer_start;
    return score;
  }

  int search(const Node& node, int depth, int ply, int alpha, int beta) {
    const auto line_begin = line_.cbegin() + static_cast<std::ptrdiff_t>(line_start_);
    if (tree_.is_drawn(node, line_begin, line_.cend())) return 0;
    if (depth <= 0) return settle(node, ply, alpha, beta);
    budget_.spend();
    if (tree_.wins_at_once(node)) return won - ply - 1;

    const auto* known = table_.find(node.hash());
    if (known && known->settles(depth, ply, alpha, beta)) return known->score_at(ply);

    std::vector<Ranked>& moves = ranked_moves(node, ply, known ? known->best : Move{});
    if (moves.empty()) return 0;
    Result best{{}, -won};
    for (std::size_t index = 0; index < moves.size() && best.score < beta; ++index) {
      const Move move = next_best(moves, index);
      const int floor = std::max(alpha, best.score);
      const int score = score_of(node, move, depth, ply, floor, beta, index == 0);
      if (is_stopped()) return 0;
      if (score > best.score) best = {move, score};
    }
    remember(node, best, depth, ply, alpha, beta);
    return best.score;
  }

  /// Plays out captures, and answers to threats, so that no position is judged in mid-exchange.
  int settle(const Node& node, int ply, int alpha, int beta) {
    budget_.spend();
    if (tree_.wins_at_once(node)) return won - ply - 1;
    if (ply >= most_plies - 1) return tree_.evaluate(node);

    const bool must_answer = answers_left_ > 0 && tree_.is_threatened(node);
    int best = must_answer ? -won : tree_.evaluate(node);
    if (best >= beta) return best;
    std::vector<Ranked>& moves = moves_at_[ply];
    moves.clear();
    const auto add = [&](Move move) { moves.push_back({move, tree_.capture_rank(node, move)}); };
    if (must_answer) {
      tree_.each_move(node, add);
      if (moves.empty()) return 0;
    } else {
      tree_.each_capture(node, add);
    }

    answers_left_ -= must_answer ? 1 : 0;
    for (std::size_t index = 0; index < moves.size() && best < beta && !is_stopped(); ++index) {
      const Node next = node.after(next_best(moves, index));
      best = std::max(best, -settle(next, ply + 1, -beta, -std::max(alpha, best)));
    }
    answers_left_ += must_answer ? 1 : 0;
    return best;
  }

  std::vector<Ranked>& ranked_moves(const Node& node, int ply, Move known_best) {
    constexpr int tier = 1 << 28;
    std::vector<Ranked>& moves = moves_at_[ply];
    moves.clear();
    tree_.each_move(node, [&](Move move) {
      int rank = history_[T::index_of(move)];
      if (move == killers_[ply][0] || move == killers_[ply][1]) rank = tier;
      if (const int capture = tree_.capture_rank(node, move); capture > 0)
        rank = 2 * tier + capture;
      moves.push_back({move, move == known_best ? 3 * tier : rank});
    });
    return moves;
  }

  void remember(const Node& node, const Result& best, int depth, int ply, int alpha, int beta) {
    table_.store(node.hash(), best.move, best.score, depth, ply, alpha, beta);
    if (best.score < beta || tree_.capture_rank(node, best.move) > 0) return;
    int& credit = history_[T::index_of(best.move)];
    credit = std::min(credit + depth * depth, 1 << 27);
    if (killers_[ply][0] != best.move) killers_[ply] = {best.move, killers_[ply][0]};
  }

  const T& tree_;
  Limits limits_;
  Budget& budget_;
  Table table_;
  std::vector<std::uint64_t> line_;
  std::size_t line_start_ = 0;
  bool may_stop_ = false;
  /// Threats and answers could go on for ever, so one line of `settle` gets only a few.
  int answers_left_ = 2;
  std::array<std::vector<Ranked>, most_plies> moves_at_{};
  std::array<std::array<Move, 2>, most_plies> killers_{};
  std::vector<int> history_ = std::vector<int>(T::move_indexes);
};

}  // namespace retro

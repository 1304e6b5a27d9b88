#pragma once

// Selective alpha-beta: it looks deep along likely lines, and hardly at all along the rest.

#include <array>
#include <vector>

#include "games/dragons/computer/features.hpp"
#include "games/dragons/computer/weights.hpp"
#include "games/dragons/rules/dragons.hpp"
#include "search/effort.hpp"
#include "search/ranked_moves.hpp"
#include "search/transpositions.hpp"

namespace retro::dragons {

class Search {
 public:
  struct Candidate {
    Move move;
    /// Added to the move's score unless that is a win or a loss: a way to vary play, or weaken it.
    int bias = 0;
  };
  struct Result {
    Move move;
    int score = 0;
    /// The plies of the last pass that was finished.
    int depth = 0;
  };
  struct Limits {
    int depth = most_plies / 2;
    int table_bits = 18;
    /// Whether exchanges are played out beyond the last ply.
    bool resolves_captures = true;
  };

  Search(const State& state, const Weights& weights, Limits limits, Budget& budget);

  /// There must be a candidate, and none may capture the spore. The first ply is finished whatever
  /// the budget.
  Result best_of(std::vector<Candidate> candidates);

 private:
  using Ranked = RankedMove<Move>;

  /// One position's place in the search.
  struct Frame {
    const Board& board;
    int depth;
    int ply;
    int alpha;
    int beta;
    bool is_attacked = false;
    int standing = 0;
    /// The spaces that the other seat covers.
    SpaceSet dangers{};

    bool is_narrow() const { return beta - alpha == 1; }
  };

  bool is_stopped() const { return may_stop_ && budget_.is_gone(); }
  bool is_attacked(const Board& board, Seat seat) const {
    return !table_.spore_attackers(board, seat).empty();
  }
  bool is_drawn(const Board& board) const;
  void appraise(Frame& frame) const;

  void deepen(std::vector<Candidate>& candidates, int depth, Result& best);
  int search(Frame frame);
  int search_moves(const Frame& frame, Move known_best);
  bool holds_after_passing(const Frame& frame);
  int score_of(const Frame& frame, const Board& next, Move move, int alpha, int reduction);
  int reduction_of(const Frame& frame, Move move, int tried) const;
  bool is_futile(const Frame& frame, Move move, int tried) const;
  int settle(Frame frame);

  std::vector<Ranked>& ranked_moves(const Frame& frame, Move known_best, bool with_quiet_moves);
  int& credit_of(const Board& board, Move move);
  void reward(const Frame& frame, const std::vector<Ranked>& moves, std::size_t best);

  const MoveTable& table_;
  const Distances& distances_;
  const Weights& weights_;
  const State& root_;
  Limits limits_;
  Budget& budget_;
  Transpositions<Move> known_;
  /// The hashes of the boards that led here. Those before `line_start_` can never come again.
  std::vector<std::uint64_t> line_;
  std::size_t line_start_ = 0;
  bool may_stop_ = false;
  int root_depth_ = 0;
  int passed_at_ = -2;
  std::array<std::vector<Ranked>, most_plies> moves_at_{};
  std::array<std::array<Move, 2>, most_plies> killers_{};
  /// By seat, kind and target: how often such a move was good enough.
  std::array<std::array<std::array<int, first_rim_space>, kind_count>, 2> credit_{};
};

}  // namespace retro::dragons

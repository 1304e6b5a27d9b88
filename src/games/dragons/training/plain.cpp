#include "games/dragons/training/plain.hpp"

#include "games/dragons/computer/distances.hpp"
#include "search/alpha_beta.hpp"

namespace retro::dragons {
namespace {

constexpr std::array<int, kind_count> worth{1000, 100, 150, 170, 185, 200};
/// By the moves that a dragon needs to reach the other spore. Without this most games are drawn.
constexpr std::array<int, Distances::far + 1> approach{0, 36, 30, 18, 9, 4, 1, 0};
constexpr int per_target = 2;
constexpr int per_spore_refuge = 14;

/// Dragons as AlphaBeta sees it. A hatchling is worth about 100.
class SearchTree {
 public:
  using Node = Board;
  using Move = dragons::Move;
  static constexpr int move_indexes = first_rim_space * first_rim_space;
  static int index_of(Move move) { return move.from * first_rim_space + move.to; }

  explicit SearchTree(const Options& options)
      : table_(&MoveTable::of(options.movement)),
        distances_(&Distances::of(options.movement)),
        auto_draw_(options.auto_draw) {}

  bool wins_at_once(const Board& board) const {
    return !table_->spore_attackers(board, rival_of(board.to_move())).empty();
  }
  bool is_threatened(const Board& board) const {
    return !table_->spore_attackers(board, board.to_move()).empty();
  }

  /// One repetition counts: if it was worth repeating once, it is worth repeating again.
  template <class Iterator>
  bool is_drawn(const Board& board, Iterator first, Iterator last) const {
    if (auto_draw_ && last - first >= quiet_plies_to_draw) return true;
    // Unless the spore hangs, which nobody would let pass a second time.
    return std::find(first, last, board.hash()) != last && !wins_at_once(board);
  }

  int evaluate(const Board& board) const {
    return standing_of(board, board.to_move()) - standing_of(board, rival_of(board.to_move()));
  }

  template <class Visit>
  void each_move(const Board& board, Visit visit) const {
    table_->each_move(board, visit);
  }
  template <class Visit>
  void each_capture(const Board& board, Visit visit) const {
    table_->each_move(board, board.pieces_of(rival_of(board.to_move())), visit);
  }

  static int capture_rank(const Board& board, Move move) {
    if (!move.captures) return 0;
    return 8 * worth[power_of(board.kind_at(move.to))] - power_of(board.kind_at(move.from));
  }

 private:
  int standing_of(const Board& board, Seat seat) const {
    const Space prey = board.spore_of(rival_of(seat));
    const SpaceSet own = board.pieces_of(seat);
    int score = 0;
    SpaceSet covered;
    for (const Space space : own - SpaceSet::of(board.spore_of(seat))) {
      const Kind kind = board.kind_at(space);
      const SpaceSet reach = table_->reach(board, space);
      covered |= reach;
      // An elder near the centre has dozens of targets, most of them of no account.
      score += worth[power_of(kind)] + per_target * std::min((reach - own).size(), 14) +
               approach[distances_->between(kind, space, prey)];
    }
    return score - per_spore_refuge * (table_->targets(board, prey) - covered).size();
  }

  const MoveTable* table_;
  const Distances* distances_;
  bool auto_draw_;
};

}  // namespace

Move PlainJudge::choose(const View& view, const Effort& effort, FastRandom& random) {
  constexpr int whim = 4;
  const Board& board = view.board;
  std::vector<AlphaBeta<SearchTree>::Candidate> candidates;
  for (const Move move : legal_moves(imagine(view, random), board.to_move())) {
    if (move.to == board.spore_of(rival_of(board.to_move()))) return move;
    candidates.push_back({move, random.below(whim + 1)});
  }
  Budget budget{effort, 1'500'000};
  const SearchTree tree{view.options};
  return AlphaBeta{tree, {}, budget, view.earlier}.best_of(board, candidates).move;
}

}  // namespace retro::dragons

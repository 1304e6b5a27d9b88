#include "games/dragons/computer/judgement.hpp"

#include "games/dragons/computer/proof.hpp"

namespace retro::dragons {
namespace {

struct Style {
  Search::Limits limits;
  std::uint64_t positions;
  /// The most that a whim adds to a move's score.
  int whim;
};

Style style_of(Level level) {
  switch (level) {
    case Level::random:
    case Level::easy:
      return {{.depth = 1, .table_bits = 0, .resolves_captures = false}, 1'000, 150};
    case Level::medium:
      return {{.depth = 2, .table_bits = 10}, 20'000, 90};
    case Level::hard:
      return {{.depth = 5, .table_bits = 14}, 100'000, 20};
    case Level::expert:
      break;
  }
  return {{}, 600'000, 4};
}

/// Sound first moves score within this of each other, and those that lose something are at least
/// 160 behind the best.
constexpr int opening_whim = 120;

/// At most one piece has left its place.
bool is_opening(const Board& board) {
  const SpaceSet start = starting_board().occupied();
  return board.occupied().size() == start.size() && (board.occupied() - start).size() < 2;
}

/// Drops the moves that lose by force, sooner than others do.
void keep_safest(const Prover& prover, std::vector<Search::Candidate>& candidates) {
  for (int moves = 1; moves <= proven_moves; ++moves) {
    std::vector<Search::Candidate> safe = candidates;
    std::erase_if(safe, [&](auto candidate) { return prover.loses_after(candidate.move, moves); });
    if (safe.empty()) return;
    candidates = std::move(safe);
  }
}

}  // namespace

Search::Result think(const State& state, const Effort& effort, FastRandom& random) {
  const Style style = style_of(effort.level);
  const Prover prover{state};
  const bool is_expert = effort.level == Level::expert;
  for (int moves = 1; moves <= (is_expert ? proven_moves : 1); ++moves) {
    const std::vector<Move> winners = prover.winners(moves);
    if (!winners.empty()) return {winners.front(), won + 1 - 2 * moves, 2 * moves - 1};
  }
  const int whim = std::max(style.whim, is_opening(state.board) ? opening_whim : 0);
  std::vector<Search::Candidate> candidates;
  for (const Move move : legal_moves(state, state.board.to_move())) {
    candidates.push_back({move, random.below(whim + 1)});
  }
  Budget budget{effort, style.positions};
  Search search{state, built_in_weights(state.options.movement), style.limits, budget};
  const Search::Result best = search.best_of(candidates);
  if (!is_expert || !prover.loses_after(best.move, proven_moves)) return best;
  keep_safest(prover, candidates);
  // The time is spent, but the search has learnt much that a short second one can use.
  budget = Budget{{}, 5'000};
  return search.best_of(candidates);
}

Move Judge::choose(const View& view, const Effort& effort, FastRandom& random) {
  return think(imagine(view, random), effort, random).move;
}

bool Judge::accepts_draw(const View& view, const Effort& effort) {
  constexpr int clearly = 120;
  constexpr std::size_t plies_of_stalemate = 30;
  FastRandom random{0};
  const State state = imagine(view, random);
  if (outcome(state)) return false;
  const int for_mover =
      think(state, {.level = Level::hard, .is_late = effort.is_late}, random).score;
  const int score = view.viewer == view.board.to_move() ? for_mover : -for_mover;
  const bool is_stuck =
      view.earlier.size() >= plies_of_stalemate || view.board.occupied().size() <= 4;
  return score <= (is_stuck ? clearly : -clearly);
}

std::uint64_t count_search(const State& state, int depth) {
  Budget budget{{.uses_all_time = true}, 0};
  std::vector<Search::Candidate> candidates;
  MoveTable::of(state.options.movement).each_move(state.board, [&](Move move) {
    candidates.push_back({move});
  });
  Search{state, built_in_weights(state.options.movement), {.depth = depth}, budget}.best_of(
      candidates);
  return budget.spent();
}

}  // namespace retro::dragons

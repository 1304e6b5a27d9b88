#include "computer/dragons/judgement.hpp"

#include "computer/alpha_beta.hpp"
#include "computer/dragons/tree.hpp"

namespace retro::dragons {
namespace {

using Search = AlphaBeta<SearchTree>;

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
      return {{.depth = 1, .table_bits = 0, .resolves_captures = false}, 1'000, 110};
    case Level::medium:
      return {{.depth = 2, .table_bits = 10}, 20'000, 40};
    case Level::hard:
      return {{.depth = 4, .table_bits = 15}, 100'000, 10};
    case Level::expert:
      break;
  }
  return {{.table_bits = 19}, 2'000'000, 4};
}

Search::Result search(const State& state, const Style& style, Budget& budget, FastRandom& random) {
  const Board& board = state.board;
  std::vector<Search::Candidate> candidates;
  for (const Move move : legal_moves(state, board.to_move())) {
    if (move.to == board.spore_of(rival_of(board.to_move()))) return {move, won - 1, 1};
    candidates.push_back({move, random.below(style.whim + 1)});
  }
  if (candidates.empty()) return {};
  const SearchTree tree{state.options};
  return Search{tree, style.limits, budget, state.earlier}.best_of(board, candidates);
}

}  // namespace

Move Judge::choose(const View& view, const Effort& effort, FastRandom& random) {
  const Style style = style_of(effort.level);
  Budget budget{effort, style.positions};
  return search(imagine(view, random), style, budget, random).move;
}

bool Judge::accepts_draw(const View& view, const Effort& effort) {
  constexpr int clearly_worse = -80;
  constexpr int clearly_better = 80;
  constexpr std::size_t plies_of_stalemate = 30;
  const Style style = style_of(Level::hard);
  Budget budget{effort, style.positions};
  FastRandom random{0};
  const int for_mover = search(imagine(view, random), style, budget, random).score;
  const int score = view.viewer == view.board.to_move() ? for_mover : -for_mover;
  const bool is_stuck =
      view.earlier.size() >= plies_of_stalemate || view.board.occupied().size() <= 4;
  return score <= (is_stuck ? clearly_better : clearly_worse);
}

std::uint64_t count_search(const State& state, int depth) {
  Budget budget{{.uses_all_time = true}, 0};
  FastRandom random{0};
  search(state, {{.depth = depth}, 0, 0}, budget, random);
  return budget.spent();
}

}  // namespace retro::dragons

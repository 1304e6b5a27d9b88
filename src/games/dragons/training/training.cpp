#include "games/dragons/training/training.hpp"

#include <cmath>

#include "core/numbers.hpp"
#include "games/dragons/computer/judgement.hpp"
#include "games/dragons/computer/proof.hpp"
#include "games/dragons/rules/notation.hpp"
#include "search/odds.hpp"
#include "search/regression.hpp"

namespace retro::dragons {
namespace {

/// With fewer, puzzles are all the same chase.
constexpr int fewest_pieces = 7;

struct Moment {
  State state;
  Search::Result thought;
};

void play(State& state, Move move) {
  FastRandom unused{0};
  apply(state, state.board.to_move(), move, unused, nullptr);
}

/// A quick game that opens wildly, up to the last position before its end. Returns Gold's result.
float play_game(const Weights& weights, Movement movement, FastRandom& random,
                std::vector<Moment>& moments) {
  State state{{.movement = movement}, starting_board(), {}};
  for (int ply = 0; !outcome(state); ++ply) {
    const Seat seat = state.board.to_move();
    if (!Prover{state}.winners(1).empty()) return real(1 - seat);
    std::vector<Search::Candidate> candidates;
    for (const Move move : legal_moves(state, seat)) {
      candidates.push_back({move, random.below(ply < 8 ? 200 : 10)});
    }
    Budget budget{{}, 2'500};
    moments.push_back(
        {state, Search{state, weights, {.table_bits = 11}, budget}.best_of(candidates)});
    play(state, moments.back().thought.move);
  }
  return 0.5F;
}

/// The result of a game is a noisy teacher, so the search's own score has half the say.
void add_sample(const Moment& moment, float golds_result, std::vector<Sample>& samples) {
  const Board& board = moment.state.board;
  const Movement movement = moment.state.options.movement;
  const Survey survey{MoveTable::of(movement), Distances::of(movement), board};
  const Seat seat = board.to_move();
  if (moment.thought.move.captures || moment.state.earlier.size() > 30 ||
      survey.covered_by(rival_of(seat)).contains(board.spore_of(seat))) {
    return;
  }
  const float result = seat == 0 ? golds_result : 1 - golds_result;
  Sample& sample = samples.emplace_back();
  sample.result = (result + chance_from(real(moment.thought.score) / points_a_log_odd)) / 2;
  std::array<int, feature::count> amounts{};
  survey.each_feature([&](int feature, int amount) { amounts[feature] += amount; });
  const float fullness = real(fullness_of(board)) / full_board;
  for (int feature = 0; feature < feature::count; ++feature) {
    if (amounts[feature] == 0) continue;
    sample.terms.push_back({2 * feature, real(amounts[feature]) * fullness});
    sample.terms.push_back({2 * feature + 1, real(amounts[feature]) * (1 - fullness)});
  }
}

/// Continues a puzzle's line, if the solver has exactly one way to win in exactly so many moves.
bool extend(State state, int moves, Puzzle& puzzle) {
  const Prover prover{state};
  const std::vector<Move> winners = prover.winners(moves);
  if (moves == 1) {
    puzzle.line.push_back(winners.front());
    return true;
  }
  if (winners.size() != 1 || prover.wins_with(winners[0], moves - 1)) return false;
  const MoveTable& table = MoveTable::of(state.options.movement);
  const auto attacks = [&, board = state.board](Move move) {
    return !table.spore_attackers(board.after(move), rival_of(board.to_move())).empty();
  };
  const std::vector<Move> tries = legal_moves(state, state.board.to_move());
  puzzle.difficulty +=
      100 + (attacks(winners[0]) ? 0 : 25) + (winners[0].captures ? 0 : 4) +
      static_cast<int>(std::ranges::count_if(tries, attacks) + std::ssize(tries) / 8);
  puzzle.line.push_back(winners[0]);
  play(state, winners[0]);
  // Of the replies that hold out as long, a capture or a flight looks least like giving up.
  std::vector<Move> replies = legal_moves(state, state.board.to_move());
  std::ranges::stable_sort(replies, std::greater{}, [&](Move reply) {
    return std::pair{reply.captures, state.board.kind_at(reply.from) == Kind::spore};
  });
  for (const Move reply : replies) {
    if (moves > 2 && Prover{state}.loses_after(reply, moves - 2)) continue;
    puzzle.line.push_back(reply);
    play(state, reply);
    return extend(state, moves - 1, puzzle);
  }
  return false;
}

}  // namespace

float improve(Weights& weights, Movement movement, int games, FastRandom& random) {
  std::vector<Sample> samples;
  for (int game = 0; game < games; ++game) {
    std::vector<Moment> moments;
    const float result = play_game(weights, movement, random, moments);
    for (const Moment& moment : moments) add_sample(moment, result, samples);
  }
  std::vector<float> log_odds(weights.size());
  std::ranges::transform(weights, log_odds.begin(),
                         [](int points) { return real(points) / points_a_log_odd; });
  const float error = fit(log_odds, samples);
  std::ranges::transform(log_odds, weights.begin(), [](float weight) {
    return static_cast<int>(std::lround(weight * points_a_log_odd));
  });
  return error;
}

std::vector<Puzzle> mine_puzzles(Movement movement, FastRandom& random) {
  std::vector<Moment> moments;
  play_game(built_in_weights(movement), movement, random, moments);
  std::vector<Puzzle> puzzles;
  for (const Moment& moment : moments) {
    const int moves = (won + 1 - moment.thought.score) / 2;
    if (moves < 2 || moves > longest_puzzle || moment.state.board.occupied().size() < fewest_pieces)
      continue;
    const State fresh{moment.state.options, moment.state.board, {}};
    Puzzle puzzle{fresh.board, {}};
    if (extend(fresh, moves, puzzle)) puzzles.push_back(std::move(puzzle));
  }
  return puzzles;
}

}  // namespace retro::dragons

#include "games/dragons/computer/search.hpp"

#include <bit>
#include <cstdlib>
#include <utility>

namespace retro::dragons {
namespace {

/// Rough worths, for ordering and pruning. Losing the spore is dealt with apart.
constexpr std::array<int, kind_count> worth{0, 130, 190, 210, 220, 230};
/// It would rather play on a little behind than draw.
constexpr int contempt = 30;
constexpr int most_credit = 4096;
/// A reduction that stands for the first move, which gets the whole window.
constexpr int first_move = -1;

int worth_at(const Board& board, Space space) { return worth[power_of(board.kind_at(space))]; }

int log_of(int number) { return static_cast<int>(std::bit_width(static_cast<unsigned>(number))); }

}  // namespace

Search::Search(const State& state, const Weights& weights, Limits limits, Budget& budget)
    : table_(MoveTable::of(state.options.movement)),
      distances_(Distances::of(state.options.movement)),
      weights_(weights),
      root_(state),
      limits_(limits),
      budget_(budget),
      known_(limits.table_bits),
      line_(state.earlier) {}

Search::Result Search::best_of(std::vector<Candidate> candidates) {
  Result best{candidates.front().move};
  for (int depth = 1; depth <= limits_.depth; ++depth) {
    may_stop_ = depth > 1;
    root_depth_ = depth;
    deepen(candidates, depth, best);
    if (is_stopped()) break;
    best.depth = depth;
    // Pruning may have hidden a quicker win, or a way out, so it looks a little further.
    if (is_decided(best.score) && depth > won - std::abs(best.score) + 2) break;
  }
  return best;
}

void Search::deepen(std::vector<Candidate>& candidates, int depth, Result& best) {
  int alpha = -won;
  for (auto candidate = candidates.begin(); candidate != candidates.end(); ++candidate) {
    const auto [move, bias] = *candidate;
    const int floor = is_decided(alpha) ? alpha : alpha - bias;
    const Board next = root_.board.after(move);
    const auto place = candidate - candidates.begin();
    const int reduction = depth > 4 && place > 4 && !move.captures ? 1 : 0;
    const int score = is_attacked(next, root_.board.to_move())
                          ? 2 - won
                          : score_of({root_.board, depth, 0, floor, won}, next, move, floor,
                                     place == 0 ? first_move : reduction);
    if (is_stopped()) return;
    if (score <= floor) continue;
    alpha = is_decided(score) ? score : score + bias;
    best.move = move;
    best.score = score;
    std::rotate(candidates.begin(), candidate, candidate + 1);
  }
}

/// One repetition counts: if it was worth repeating once, it is worth repeating again.
bool Search::is_drawn(const Board& board) const {
  const std::size_t quiet = line_.size() - line_start_;
  if (root_.options.auto_draw && quiet >= quiet_plies_to_draw) return true;
  for (std::size_t back = 4; back <= quiet; back += 2) {
    if (line_[line_.size() - back] == board.hash()) return true;
  }
  return false;
}

void Search::appraise(Frame& frame) const {
  const Survey survey{table_, distances_, frame.board};
  int full = 0;
  int empty = 0;
  survey.each_feature([&, weights = weights_.data()](std::ptrdiff_t feature, int amount) {
    full += weights[2 * feature] * amount;
    empty += weights[2 * feature + 1] * amount;
  });
  const int fullness = fullness_of(frame.board);
  // A lead fades as the automatic draw comes near, so that whoever has it gets on with the game.
  const int quiet = root_.options.auto_draw ? static_cast<int>(line_.size() - line_start_) : 0;
  const int blend = (full * fullness + empty * (full_board - fullness)) / full_board;
  frame.standing = std::clamp(blend * (200 - quiet) / 200, -won / 2, won / 2);
  const Seat seat = frame.board.to_move();
  frame.dangers = survey.covered_by(rival_of(seat));
  frame.is_attacked = frame.dangers.contains(frame.board.spore_of(seat));
}

/// Moves that leave the spore open are never followed, so the mover can never capture one here.
int Search::search(Frame frame) {
  if (is_drawn(frame.board)) return frame.ply % 2 == 0 ? -contempt : contempt;
  if (frame.depth <= 0 || frame.ply >= most_plies - 1) return settle(frame);
  budget_.spend();
  const auto* known = known_.find(frame.board.hash());
  if (known != nullptr && frame.is_narrow() &&
      known->settles(frame.depth, frame.ply, frame.alpha, frame.beta)) {
    return known->score_at(frame.ply);
  }
  const Move known_best = known != nullptr ? known->best : Move{};
  appraise(frame);
  if (frame.is_narrow() && !frame.is_attacked && !is_decided(frame.beta)) {
    if (frame.depth <= 5 && frame.standing - 70 * frame.depth >= frame.beta) return frame.standing;
    if (holds_after_passing(frame)) return frame.beta;
  }
  if (frame.is_attacked && frame.ply < 2 * root_depth_) ++frame.depth;
  // A position that no earlier pass reached is unlikely to matter.
  if (known == nullptr && frame.depth >= 4) --frame.depth;
  return search_moves(frame, known_best);
}

bool Search::holds_after_passing(const Frame& frame) {
  // With few pieces, having to move is often the very trouble.
  if (frame.depth < 3 || frame.standing < frame.beta || passed_at_ == frame.ply - 1 ||
      frame.board.pieces_of(frame.board.to_move()).size() < 3) {
    return false;
  }
  Board next = frame.board;
  next.pass_turn();
  const int outer_pass = std::exchange(passed_at_, frame.ply);
  line_.push_back(0);
  const int score =
      -search({next, frame.depth - 4 - frame.depth / 4, frame.ply + 1, -frame.beta, -frame.alpha});
  line_.pop_back();
  passed_at_ = outer_pass;
  return score >= frame.beta;
}

int Search::search_moves(const Frame& frame, Move known_best) {
  const Board& board = frame.board;
  std::vector<Ranked>& moves = ranked_moves(frame, known_best, true);
  if (moves.empty() && table_.count_moves(board) == 0) return 0;
  Result best{known_best, frame.ply + 2 - won};
  int tried = 0;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Move move = next_best(moves, index);
    if (!is_decided(best.score) && is_futile(frame, move, tried)) continue;
    const Board next = board.after(move);
    if (is_attacked(next, board.to_move())) continue;
    const int floor = std::max(frame.alpha, best.score);
    const int score = score_of(frame, next, move, floor,
                               tried == 0 ? first_move : reduction_of(frame, move, tried));
    ++tried;
    if (is_stopped()) return 0;
    if (score > floor) best.move = move;
    best.score = std::max(best.score, score);
    if (score < frame.beta) continue;
    if (!move.captures) reward(frame, moves, index);
    break;
  }
  known_.store(board.hash(), best.move, best.score, frame.depth, frame.ply, frame.alpha,
               frame.beta);
  return best.score;
}

/// Near the leaves, a quiet move that comes late or has much to make up is not worth a look.
bool Search::is_futile(const Frame& frame, Move move, int tried) const {
  const Board& board = frame.board;
  if (move.captures || frame.is_attacked || frame.depth > 6) return false;
  const bool is_risky = frame.dangers.contains(move.to);
  const SpaceSet attacks = table_.range(board.kind_at(move.from), move.to);
  if (!is_risky && attacks.contains(board.spore_of(rival_of(board.to_move())))) return false;
  return tried >= 4 + frame.depth * frame.depth ||
         frame.standing + 40 + 70 * frame.depth - (is_risky ? 100 : 0) <= frame.alpha;
}

int Search::reduction_of(const Frame& frame, Move move, int tried) const {
  if (frame.depth < 3 || tried < 2 || move.captures || frame.is_attacked) return 0;
  const Board& board = frame.board;
  const Kind kind = board.kind_at(move.from);
  int plies = (log_of(frame.depth) * log_of(tried)) / 4 + (frame.is_narrow() ? 1 : 0);
  if (frame.dangers.contains(move.to)) ++plies;
  if (table_.range(kind, move.to).contains(board.spore_of(rival_of(board.to_move())))) --plies;
  plies -= credit_[board.to_move()][power_of(kind)][move.to] / (most_credit / 2);
  return std::clamp(plies, 0, frame.depth - 2);
}

/// Every move but the first is expected to fail, and gets a short, narrow look until it does not.
int Search::score_of(const Frame& frame, const Board& next, Move move, int alpha, int reduction) {
  const std::size_t outer_start = line_start_;
  line_.push_back(frame.board.hash());
  if (move.captures) line_start_ = line_.size();
  const auto look = [&](int depth, int beta) {
    return -search({next, depth, frame.ply + 1, -beta, -alpha});
  };
  int score = reduction > 0 ? look(frame.depth - 1 - reduction, alpha + 1) : won;
  if (reduction != first_move && score > alpha) score = look(frame.depth - 1, alpha + 1);
  if (reduction == first_move || (score > alpha && score < frame.beta)) {
    score = look(frame.depth - 1, frame.beta);
  }
  line_.pop_back();
  line_start_ = outer_start;
  return score;
}

/// Plays out captures, and answers to attacks, so that no position is judged in mid-exchange.
int Search::settle(Frame frame) {
  budget_.spend();
  appraise(frame);
  if (!limits_.resolves_captures || frame.ply >= most_plies - 1 || frame.depth < -12) {
    return frame.standing;
  }
  const Board& board = frame.board;
  int best = frame.is_attacked ? frame.ply + 2 - won : frame.standing;
  if (best >= frame.beta) return best;
  std::vector<Ranked>& moves = ranked_moves(frame, {}, frame.is_attacked);
  for (std::size_t index = 0; index < moves.size() && best < frame.beta; ++index) {
    const Move move = next_best(moves, index);
    if (!frame.is_attacked) {
      const int at_stake = frame.dangers.contains(move.to) ? worth_at(board, move.from) : 0;
      const int gain = worth_at(board, move.to) - at_stake;
      if (gain < -50 || frame.standing + gain + 200 <= frame.alpha) continue;
    }
    const Board next = board.after(move);
    if (is_attacked(next, board.to_move())) continue;
    best = std::max(best, -settle({next, frame.depth - 1, frame.ply + 1, -frame.beta,
                                   -std::max(frame.alpha, best)}));
  }
  return best;
}

std::vector<Search::Ranked>& Search::ranked_moves(const Frame& frame, Move known_best,
                                                  bool with_quiet_moves) {
  constexpr int tier = 1 << 20;
  const Board& board = frame.board;
  std::vector<Ranked>& moves = moves_at_[frame.ply];
  moves.clear();
  const Space spore = board.spore_of(board.to_move());
  const Space prey = board.spore_of(rival_of(board.to_move()));
  // A dragon can answer an attack only by capturing the attacker or getting in its way.
  SpaceSet answers;
  if (frame.is_attacked) {
    const Space attacker = *table_.spore_attackers(board, board.to_move());
    answers = SpaceSet::of(attacker) | table_.gates(board.kind_at(attacker), attacker);
  }
  const auto add = [&](Move move) {
    if (frame.is_attacked && move.from != spore && !answers.contains(move.to)) return;
    const int at_stake = frame.dangers.contains(move.to) ? worth_at(board, move.from) : 0;
    int rank = credit_of(board, move) - 20 * at_stake;
    if (frame.dangers.contains(move.from)) rank += 1000;
    if (table_.range(board.kind_at(move.from), move.to).contains(prey)) rank += 2000;
    if (move == killers_[frame.ply][0] || move == killers_[frame.ply][1]) rank = tier;
    if (move.captures) rank = 2 * tier + 2 * worth_at(board, move.to) - at_stake;
    moves.push_back({move, move == known_best ? 3 * tier : rank});
  };
  if (with_quiet_moves) {
    table_.each_move(board, add);
  } else {
    table_.each_move(board, board.pieces_of(rival_of(board.to_move())), add);
  }
  return moves;
}

int& Search::credit_of(const Board& board, Move move) {
  return credit_[board.to_move()][power_of(board.kind_at(move.from))][move.to];
}

/// Credits a quiet move that was good enough, at the cost of those that were tried before it.
void Search::reward(const Frame& frame, const std::vector<Ranked>& moves, std::size_t best) {
  const int bonus = std::min(32 * frame.depth * frame.depth, most_credit / 4);
  for (std::size_t index = 0; index <= best; ++index) {
    if (moves[index].move.captures) continue;
    int& credit = credit_of(frame.board, moves[index].move);
    credit += (index == best ? bonus : -bonus) - credit * bonus / most_credit;
  }
  auto& killers = killers_[frame.ply];
  if (killers[0] != moves[best].move) killers = {moves[best].move, killers[0]};
}

}  // namespace retro::dragons

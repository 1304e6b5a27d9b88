#include "games/dragons/computer/proof.hpp"

#include <algorithm>

namespace retro::dragons {
namespace {

template <class Test>
bool any_move(const MoveTable& table, const Board& board, SpaceSet movers, Test test) {
  const SpaceSet rivals = board.pieces_of(rival_of(board.to_move()));
  for (const Space from : movers) {
    for (const Space to : table.targets(board, from)) {
      if (test(Move{from, to, rivals.contains(to)})) return true;
    }
  }
  return false;
}

}  // namespace

Prover::Prover(const State& state)
    : table_(MoveTable::of(state.options.movement)),
      root_{state.board, static_cast<int>(state.earlier.size())},
      auto_draw_(state.options.auto_draw) {
  std::vector<std::uint64_t> seen = state.earlier;
  seen.push_back(state.board.hash());
  for (const std::uint64_t hash : seen) {
    if (std::ranges::count(seen, hash) > 1) seen_twice_.push_back(hash);
  }
}

bool Prover::wins_with(Move move, int moves) const {
  if (move.to == root_.board.spore_of(rival_of(root_.board.to_move()))) return true;
  return moves > 1 && must_lose(root_.after(move), moves - 1);
}

bool Prover::loses_after(Move move, int moves) const {
  return !wins_with(move, 1) && can_win(root_.after(move), moves);
}

std::vector<Move> Prover::winners(int moves) const {
  std::vector<Move> found;
  table_.each_move(root_.board, [&](Move move) {
    if (wins_with(move, moves)) found.push_back(move);
  });
  return found;
}

int Prover::length_of_win(Move move, int most) const {
  for (int moves = 1; moves <= most; ++moves) {
    if (wins_with(move, moves)) return moves;
  }
  return 0;
}

bool Prover::is_drawn(const Node& node) const {
  return auto_draw_ && (node.quiet >= quiet_plies_to_draw ||
                        std::ranges::count(seen_twice_, node.board.hash()) > 0);
}

bool Prover::can_win(const Node& node, int moves) const {
  const Board& board = node.board;
  if (is_drawn(node)) return false;
  if (!table_.spore_attackers(board, rival_of(board.to_move())).empty()) return true;
  return moves > 1 && any_move(table_, board, board.pieces_of(board.to_move()),
                               [&](Move move) { return must_lose(node.after(move), moves - 1); });
}

bool Prover::must_lose(const Node& node, int moves) const {
  const Board& board = node.board;
  const Seat seat = board.to_move();
  if (is_drawn(node) || !table_.spore_attackers(board, rival_of(seat)).empty()) return false;
  bool has_move = false;
  const auto escapes = [&](Move move) {
    has_move = true;
    return !can_win(node.after(move), moves);
  };
  // The spore's own steps are the likeliest way out.
  const SpaceSet spore = SpaceSet::of(board.spore_of(seat));
  return !any_move(table_, board, spore, escapes) &&
         !any_move(table_, board, board.pieces_of(seat) - spore, escapes) && has_move;
}

}  // namespace retro::dragons

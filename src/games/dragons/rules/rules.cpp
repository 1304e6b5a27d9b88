#include <algorithm>

#include "assets/dragons.hpp"
#include "games/dragons/rules/dragons.hpp"
#include "games/dragons/rules/moves.hpp"
#include "games/dragons/rules/notation.hpp"

namespace retro::dragons {
namespace {

Outcome draw(std::string_view reason) { return {{}, true, Phrase{reason}, {}}; }

Event flight_of(const State& state, Move move) {
  const Board& board = state.board;
  return {board.to_move(), route_of(state.options.movement, board, move), board.kind_at(move.from),
          move.captures ? std::optional{board.kind_at(move.to)} : std::nullopt};
}

}  // namespace

const GameInfo& Dragons::info() {
  static const GameInfo info = read_game_info(assets::dragons_files());
  return info;
}

Options Dragons::options(const Setup& setup) {
  return {
      .movement = setup.option("movement") == "gentleman" ? Movement::gentleman : Movement::all_out,
      .auto_draw = setup.option("auto-draw") == "on",
  };
}

State set_up(const Options& options, Chance& /*chance*/, Events* /*events*/) {
  return {options, starting_board(), {}};
}

SeatSet actors(const State& state) {
  return outcome(state) ? SeatSet{} : SeatSet::of(state.board.to_move());
}

std::optional<Outcome> outcome(const State& state) {
  const Board& board = state.board;
  for (const Seat seat : {0, 1}) {
    if (board.spore_of(rival_of(seat)) != no_space) continue;
    return Outcome{SeatSet::of(seat), false, Phrase{"dragons.end.spore"}, {}};
  }
  if (MoveTable::of(state.options.movement).count_moves(board) == 0) {
    return draw("dragons.end.no-move");
  }
  if (std::ranges::count(state.earlier, board.hash()) >= 2) return draw("dragons.end.repetition");
  if (std::ssize(state.earlier) >= quiet_plies_to_draw) return draw("dragons.end.no-capture");
  return std::nullopt;
}

std::vector<Move> legal_moves(const State& state, Seat seat) {
  std::vector<Move> moves;
  if (!actors(state).contains(seat)) return moves;
  MoveTable::of(state.options.movement).each_move(state.board, [&](Move move) {
    moves.push_back(move);
  });
  return moves;
}

std::optional<Phrase> refusal(const State& state, Seat seat, Move move) {
  const Board& board = state.board;
  const MoveTable& table = MoveTable::of(state.options.movement);
  const auto because = [&](std::string_view key) {
    return Phrase{key}
        .with("piece", name_of(board.kind_at(move.from)))
        .with("from", space_text(move.from))
        .with("to", space_text(move.to));
  };
  if (!board.occupied().contains(move.from)) return because("dragons.refused.empty");
  if (board.owner_at(move.from) != seat) return because("dragons.refused.not-yours");
  if (move.from == move.to) return because("dragons.refused.stays");
  if (!table.range(board.kind_at(move.from), move.from).contains(move.to)) {
    return because("dragons.refused.range");
  }
  if (board.pieces_of(seat).contains(move.to)) return because("dragons.refused.friend");
  if (!table.reach(board, move.from).contains(move.to)) return because("dragons.refused.blocked");
  if (move.captures != board.occupied().contains(move.to)) {
    return because(move.captures ? "dragons.refused.no-victim" : "dragons.refused.is-capture");
  }
  return std::nullopt;
}

void apply(State& state, Seat seat, Move move, Chance& /*chance*/, Events* events) {
  if (events != nullptr) events->push_back({flight_of(state, move)});
  if (move.captures) {
    state.earlier.clear();
    ++state.losses[rival_of(seat)][power_of(state.board.kind_at(move.to))];
  } else if (state.options.auto_draw) {
    state.earlier.push_back(state.board.hash());
  }
  state.board = state.board.after(move);

  const Seat rival = rival_of(seat);
  if (events != nullptr && !outcome(state) &&
      !MoveTable::of(state.options.movement).spore_attackers(state.board, rival).empty()) {
    events->push_back({Event{rival}});
  }
}

}  // namespace retro::dragons

#include <charconv>

#include "core/json.hpp"
#include "core/text.hpp"
#include "games/dragons/rules/dragons.hpp"
#include "games/dragons/rules/moves.hpp"
#include "games/dragons/rules/notation.hpp"

namespace retro::dragons {
namespace {

int count_of(const Board& board, Seat seat, Kind kind) {
  int count = 0;
  for (const Space space : board.pieces_of(seat)) count += board.kind_at(space) == kind ? 1 : 0;
  return count;
}

}  // namespace

View view_of(const State& state, Seat viewer) {
  return {viewer, state.options, state.board, state.earlier};
}

State imagine(const View& view, FastRandom& /*random*/) {
  return {view.options, view.board, view.earlier};
}

Json view_json(const View& view) {
  std::vector<std::string> earlier;
  earlier.reserve(view.earlier.size());
  for (const std::uint64_t hash : view.earlier) earlier.push_back(hex_of(hash));
  return {{"viewer", view.viewer}, {"position", board_text(view.board)}, {"earlier", earlier}};
}

View parse_view(const Options& options, const Json& json) {
  View view{int_at(json, "viewer"), options, parse_board(text_at(json, "position")), {}};
  for (const std::string& hex : texts_at(json, "earlier")) {
    std::from_chars(hex.data(), hex.data() + hex.size(), view.earlier.emplace_back(), 16);
  }
  return view;
}

std::vector<Kind> lost_pieces(const Board& board, Seat seat) {
  using enum Kind;
  std::vector<Kind> lost;
  for (const Kind kind : {spore, elder, leviathan, wyrm, drake, hatchling}) {
    const int missing = count_of(starting_board(), seat, kind) - count_of(board, seat, kind);
    if (missing > 0) lost.insert(lost.end(), missing, kind);
  }
  return lost;
}

bool exposes_spore(const View& view, Move move) {
  const Seat mover = view.board.to_move();
  if (move.to == view.board.spore_of(rival_of(mover))) return false;
  const MoveTable& table = MoveTable::of(view.options.movement);
  return !table.spore_attackers(view.board.after(move), mover).empty();
}

}  // namespace retro::dragons

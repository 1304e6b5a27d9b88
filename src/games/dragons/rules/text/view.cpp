#include <charconv>

#include "core/json.hpp"
#include "core/reading.hpp"
#include "core/text.hpp"
#include "games/dragons/rules/dragons.hpp"
#include "games/dragons/rules/moves.hpp"
#include "games/dragons/rules/notation.hpp"

namespace retro::dragons {

View view_of(const State& state, Seat viewer) {
  return {viewer, state.options, state.board, state.earlier, state.losses};
}

State imagine(const View& view, FastRandom& /*random*/) {
  return {view.options, view.board, view.earlier, view.losses};
}

Json view_json(const View& view) {
  std::vector<std::string> earlier;
  earlier.reserve(view.earlier.size());
  for (const std::uint64_t hash : view.earlier) earlier.push_back(hex_of(hash));
  Json json{{"viewer", view.viewer}, {"position", board_text(view.board)}, {"earlier", earlier}};
  if (view.losses != Losses{}) json["losses"] = {{"0", view.losses[0]}, {"1", view.losses[1]}};
  return json;
}

View parse_view(const Options& options, const Json& json) {
  View view{int_at(json, "viewer"), options, parse_board(text_at(json, "position")), {}};
  for (const std::string& hex : texts_at(json, "earlier")) {
    std::from_chars(hex.data(), hex.data() + hex.size(), view.earlier.emplace_back(), 16);
  }
  if (!has(json, "losses")) return view;
  for (const Seat seat : {0, 1}) {
    std::vector<int> lost =
        all_bounded_at(field(json, "losses"), std::to_string(seat), 0, first_rim_space);
    lost.resize(kind_count);
    std::ranges::copy(lost, view.losses[seat].begin());
  }
  return view;
}

std::vector<Kind> lost_pieces(const View& view, Seat seat) {
  using enum Kind;
  std::vector<Kind> lost;
  for (const Kind kind : {spore, elder, leviathan, wyrm, drake, hatchling}) {
    lost.insert(lost.end(), view.losses[seat][power_of(kind)], kind);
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

#include <array>

#include "games/dragons/rules/dragons.hpp"
#include "games/dragons/rules/moves.hpp"
#include "games/dragons/rules/notation.hpp"

namespace retro::dragons {
namespace {

std::string id_of(Kind kind) {
  static constexpr std::array ids{"spore", "hatchling", "drake", "wyrm", "leviathan", "elder"};
  return ids[power_of(kind)];
}

Description::Section army(const View& view, Seat seat) {
  const Board& board = view.board;
  Description::Section section{about_player("dragons.army", seat), {}};
  for (const Space space : board.pieces_of(seat)) section.lines.push_back(piece_on(board, space));
  for (const Space attacker : MoveTable::of(view.options.movement).spore_attackers(board, seat)) {
    section.lines.push_back(Phrase{"dragons.attacked-by"}.with("piece", piece_on(board, attacker)));
  }
  std::vector<Phrase> lost;
  for (const Kind kind : lost_pieces(view, seat)) lost.push_back(name_of(kind));
  if (!lost.empty()) section.lines.push_back(Phrase{"dragons.lost"}.with("pieces", lost));
  return section;
}

}  // namespace

Phrase name_of(Kind kind) { return Phrase{"dragons." + id_of(kind)}; }

std::string picture_of(Seat seat, Kind kind) {
  return (seat == 0 ? "gold-" : "azure-") + id_of(kind);
}

Phrase piece_on(const Board& board, Space space) {
  const Kind kind = board.kind_at(space);
  return Phrase{kind == Kind::spore ? "dragons.spore-on" : "dragons.piece-on"}
      .with("piece", name_of(kind))
      .with("power", power_of(kind))
      .with("space", space_text(space));
}

Description describe(const View& view) {
  const Seat mover = view.board.to_move();
  const bool is_attacked =
      !MoveTable::of(view.options.movement).spore_attackers(view.board, mover).empty();
  return {Phrase{is_attacked ? "dragons.prompt.attacked" : "dragons.prompt"}.with("player",
                                                                                  player_at(mover)),
          {army(view, 0), army(view, 1)}};
}

MoveLabel label(const View& view, Move move) {
  Phrase text = Phrase{move.captures ? "dragons.label.capture" : "dragons.label.move"}
                    .with("to", space_text(move.to))
                    .with("victim", name_of(view.board.kind_at(move.to)));
  if (exposes_spore(view, move)) text = Phrase{"dragons.label.risky"}.with("move", text);
  return {piece_on(view.board, move.from), text};
}

}  // namespace retro::dragons

#include "games/dragons/rules/notation.hpp"

#include "core/text.hpp"
#include "games/dragons/rules/dragons.hpp"

namespace retro::dragons {
namespace {

/// Seat 0's letters by power, then seat 1's.
constexpr std::string_view letters = "SHDWLEshdwle";

Space parse_space_within(int circles, std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '.');
  const auto circle = whole_number(parts.front(), circles);
  const auto index = whole_number(parts.back(), 9999);
  if (parts.size() != 2 || !circle || *circle == 0 || !index) {
    refuse(Phrase{"dragons.problem.space"}.quoting(text));
  }
  const int size = circle_size(static_cast<int>(*circle));
  if (*index >= size) {
    refuse(Phrase{"dragons.problem.index"}
               .quoting(text)
               .with("circle", *circle)
               .with("last", size - 1));
  }
  return size + static_cast<int>(*index);
}

void place_piece(Board& board, std::string_view text) {
  const std::size_t letter = letters.find(text.front());
  if (letter == std::string_view::npos) refuse(Phrase{"dragons.problem.piece"}.quoting(text));
  const auto seat = static_cast<Seat>(letter / kind_count);
  const auto kind = static_cast<Kind>(letter % kind_count);
  const Space space = parse_space(text.substr(1));
  if (board.occupied().contains(space)) {
    refuse(Phrase{"dragons.problem.shared-space"}.with("space", space_text(space)));
  }
  if (kind == Kind::spore && board.spore_of(seat) != no_space) {
    refuse(Phrase{"dragons.problem.two-spores"}.with("seat", seat));
  }
  board.place(seat, kind, space);
}

}  // namespace

std::string space_text(Space space) {
  return std::to_string(circle_of(space)) + "." + std::to_string(index_of(space));
}

Space parse_space(std::string_view text) { return parse_space_within(outer_circle, text); }

std::string move_text(Move move) {
  return space_text(move.from) + (move.captures ? "x" : "-") + space_text(move.to);
}

Move parse_move(std::string_view text) {
  // Word processors and phones put the longer dashes and the cross in by themselves.
  for (const std::string_view sign : {"-", "–", "—", "x", "X", "×"}) {
    const std::size_t at = text.find(sign);
    if (at == std::string_view::npos) continue;
    const std::string_view from = trimmed(text.substr(0, at));
    const std::string_view to = trimmed(text.substr(at + sign.size()));
    if (from.find('.') == std::string_view::npos || to.empty()) break;
    const Space start = parse_space(from);
    return {start, parse_space(to), sign == "x" || sign == "X" || sign == "×"};
  }
  refuse(Phrase{"dragons.problem.move"}.quoting(text));
}

std::string board_text(const Board& board) {
  std::string text = std::to_string(board.to_move());
  for (int letter = 0; letter < 2 * kind_count; ++letter) {
    for (const Space space : board.pieces_of(letter / kind_count)) {
      if (power_of(board.kind_at(space)) != letter % kind_count) continue;
      text += std::string{' ', letters[letter]} + space_text(space);
    }
  }
  return text;
}

Board parse_board(std::string_view text) {
  const std::string_view seat = take_word(text);
  if (seat != "0" && seat != "1") refuse(Phrase{"dragons.problem.mover"}.quoting(seat));
  Board board;
  if (seat == "1") board.pass_turn();
  for (const std::string_view piece : words_of(text)) place_piece(board, piece);
  if (board.spore_of(0) == no_space && board.spore_of(1) == no_space) {
    refuse(Phrase{"dragons.problem.no-spore"});
  }
  return board;
}

const Board& starting_board() {
  static const Board board = parse_board(
      "0 S7.0 H6.0 H5.0 H4.0 D4.7 W5.15 L6.31 E7.63 s7.32 h6.16 h5.8 h4.4 d4.3 w5.7 l6.15 e7.31");
  return board;
}

std::string move_text(const State& /*state*/, Move move) { return move_text(move); }
Move parse_move(const State& /*state*/, std::string_view text) { return parse_move(text); }
std::string position_text(const State& state) { return board_text(state.board); }

State parse_position(const Options& options, std::string_view text) {
  return {options, parse_board(text), {}};
}

}  // namespace retro::dragons

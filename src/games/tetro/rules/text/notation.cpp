#include "games/tetro/rules/notation.hpp"

#include "core/text.hpp"
#include "games/tetro/rules/words.hpp"

namespace retro::tetro {
namespace {

Square parse_square(const Sheet& sheet, std::string_view text) {
  const int column = lower_case(text)[0] - 'a';
  const auto row = static_cast<int>(whole_number(text.substr(1), sheet.height).value_or(0));
  if (column < 0 || column >= sheet.width || row == 0) {
    refuse(Phrase{"tetro.problem.square"}.quoting(text).with(
        "last", square_text(sheet, sheet.width * sheet.height - 1)));
  }
  return sheet.square_at(column, row - 1);
}

void take_from_stock(const Options& options, Board& board, Shape shape) {
  const Sheet& sheet = options.sheet();
  const Phrase name = shape_name(*options.content, shape);
  for (const Squares piece : sheet.groups_in(board.by_shape[shape])) {
    if (!sheet.is_shape(piece, shape)) {
      refuse(Phrase{"tetro.problem.piece"}
                 .with("squares", squares_text(sheet, piece))
                 .with("shape", name));
    }
    if (shape != pink && --board.stock[shape] < 0) {
      refuse(Phrase{"tetro.problem.copies"}.with("shape", name));
    }
  }
}

}  // namespace

std::string square_text(const Sheet& sheet, Square square) {
  return static_cast<char>('a' + sheet.column_of(square)) +
         std::to_string(sheet.row_of(square) + 1);
}

std::string squares_text(const Sheet& sheet, Squares squares) {
  std::vector<std::string> names;
  names.reserve(squares.size());
  for (const Square square : squares) names.push_back(square_text(sheet, square));
  return joined(names, " ");
}

Squares parse_squares(const Sheet& sheet, std::string_view text) {
  Squares squares;
  for (const std::string_view word : words_of(text)) {
    const Square square = parse_square(sheet, word);
    if (squares.contains(square)) refuse(Phrase{"problem.record.twice"}.quoting(word));
    squares |= Squares::of(square);
  }
  return squares;
}

Shape parse_shape(const Content& content, std::string_view text) {
  const std::optional<Shape> shape = content.shape_named(text);
  if (!shape) refuse(Phrase{"tetro.problem.shape"}.quoting(text).with("known", content.letters));
  return *shape;
}

std::string card_text(const Content& content, Card card) {
  if (card == wild) return "wild";
  std::vector<std::string> letters;
  for (Shape shape = 0; shape < card_shapes; ++shape) {
    if (offers(card, shape)) letters.emplace_back(1, content.letters[shape]);
  }
  return joined(letters, "/");
}

Card parse_card(const Content& content, std::string_view text) {
  const std::optional<Card> card = content.card_named(text);
  if (!card) refuse(Phrase{"tetro.problem.card"}.quoting(text));
  return *card;
}

int parse_objective(const Content& content, std::string_view text) {
  std::vector<std::string> ids;
  for (const Objective& objective : content.objectives) {
    if (objective.id == lower_case(text)) return static_cast<int>(ids.size());
    ids.push_back(objective.id);
  }
  refuse(Phrase{"tetro.problem.objective"}.quoting(text).with("known", joined(ids, ", ")));
}

std::string move_text(const Options& options, const Move& move) {
  const Content& content = *options.content;
  switch (move.kind) {
    case Move::Kind::keep:
      return "keep " + content.objectives[move.item].id;
    case Move::Kind::play:
      return "play " + card_text(content, static_cast<Card>(move.item));
    case Move::Kind::drop:
      return content.letters[move.item] + (" " + squares_text(options.sheet(), move.squares));
    case Move::Kind::pass:
      return move.item == no_shape ? "pass" : std::string{"pass "} + content.letters[move.item];
    case Move::Kind::done:
      break;
  }
  return "done";
}

Move parse_move(const Options& options, std::string_view text) {
  using enum Move::Kind;
  const Content& content = *options.content;
  std::string_view rest = text;
  const std::string verb = lower_case(take_word(rest));
  if (verb == "keep") return {keep, parse_objective(content, rest)};
  if (verb == "play") return {play, parse_card(content, rest)};
  if (verb == "pass") return {pass, rest.empty() ? no_shape : parse_shape(content, rest)};
  if (verb == "done" && rest.empty()) return {done};
  if (verb.size() != 1 || rest.empty()) refuse(Phrase{"tetro.problem.move"}.quoting(text));
  return {drop, parse_shape(content, trimmed(text).substr(0, 1)),
          parse_squares(options.sheet(), rest)};
}

std::string move_text(const State& state, const Move& move) {
  return move_text(state.options, move);
}

Move parse_move(const State& state, std::string_view text) {
  return parse_move(state.options, text);
}

std::vector<std::string> rows_of(const Options& options, const Board& board) {
  const Sheet& sheet = options.sheet();
  std::vector rows(std::ranges::max(board.heights), std::string(sheet.width, '.'));
  for (Shape shape = 0; shape < shape_count; ++shape) {
    for (const Square square : board.by_shape[shape]) {
      rows[sheet.row_of(square)][sheet.column_of(square)] = options.content->letters[shape];
    }
  }
  return rows;
}

Board parse_rows(const Options& options, const std::vector<std::string_view>& rows) {
  const Sheet& sheet = options.sheet();
  Board board = empty_board(*options.content);
  for (int row = 0; row < std::ssize(rows); ++row) {
    if (row >= sheet.height || std::ssize(rows[row]) > sheet.width) {
      refuse(Phrase{"tetro.problem.rows"}.with("width", sheet.width).with("height", sheet.height));
    }
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      if (rows[row][column] == '.') continue;
      cover(sheet, board, parse_shape(*options.content, rows[row].substr(column, 1)),
            Squares::of(sheet.square_at(column, row)));
    }
  }
  for (Shape shape = 0; shape < shape_count; ++shape) take_from_stock(options, board, shape);
  return board;
}

}  // namespace retro::tetro

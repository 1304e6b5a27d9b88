#pragma once

// The parts of moves and positions as text. Reading throws a Problem on bad input.

#include <string>
#include <string_view>
#include <vector>

#include "games/tetro/rules/tetro.hpp"

namespace retro::tetro {

/// A column's letter and a row's number, with `a1` at the bottom left.
std::string square_text(const Sheet& sheet, Square square);
std::string squares_text(const Sheet& sheet, Squares squares);
Squares parse_squares(const Sheet& sheet, std::string_view text);
Shape parse_shape(const Content& content, std::string_view text);
std::string card_text(const Content& content, Card card);
Card parse_card(const Content& content, std::string_view text);
int parse_objective(const Content& content, std::string_view text);

std::string move_text(const Options& options, const Move& move);
Move parse_move(const Options& options, std::string_view text);

/// The rows that hold anything, from the bottom up, with a shape's letter or a dot for each square.
std::vector<std::string> rows_of(const Options& options, const Board& board);
/// A board with these pieces taken from its stock, and no coins.
Board parse_rows(const Options& options, const std::vector<std::string_view>& rows);

/// A seat's moves so far for a card. One that it could not have made is a Problem.
std::vector<Move> parse_turn(const Options& options, const Board& board, Card card,
                             const std::vector<std::string>& steps);

}  // namespace retro::tetro

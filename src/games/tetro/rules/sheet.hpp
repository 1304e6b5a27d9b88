#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/index_set.hpp"
#include "games/tetro/rules/form.hpp"

namespace retro::tetro {

/// Squares count along each row, from the bottom left.
using Square = int;
using Squares = IndexSet;
inline constexpr int most_columns = 16;

/// The eight shapes of the cards, and then the pink square.
using Shape = int;
inline constexpr int card_shapes = 8;
inline constexpr Shape pink = card_shapes;
inline constexpr int shape_count = card_shapes + 1;
inline constexpr Shape no_shape = -1;

/// A form held over certain columns.
struct Pose {
  Form form;
  int column = 0;
  int width = 0;
  int height = 0;
  /// For each of its columns, the lowest row that it fills, and the row over its highest.
  std::array<std::int8_t, most_form_side> bottoms{};
  std::array<std::int8_t, most_form_side> tops{};
  Squares on_floor{};
};

/// What is printed on one side of a board.
struct Sheet {
  int width = 0;
  int height = 0;
  /// How many rows lie below the green line.
  int line = 0;
  Squares all;
  Squares below_line;
  Squares gold;
  Squares gifts;
  Squares traps;
  Squares meeples;
  std::array<Squares, card_shapes> symbols{};
  /// What the Meeple on a square is worth.
  std::array<std::int8_t, Squares::capacity> worth{};
  std::vector<Squares> half_rows;
  std::vector<Squares> rows;
  std::vector<Squares> columns;
  std::array<std::vector<Pose>, shape_count> poses;

  Square square_at(int column, int row) const { return row * width + column; }
  int column_of(Square square) const { return square % width; }
  int row_of(Square square) const { return square / width; }
  Squares above_line() const { return all - below_line; }
  Squares left_of(Squares squares) const { return (squares - columns.front()) >> 1; }
  Squares right_of(Squares squares) const { return (squares - columns.back()) << 1; }
  /// The squares that share an edge with any of these.
  Squares beside(Squares squares) const {
    return (left_of(squares) | right_of(squares) | squares << width | squares >> width) & all;
  }
  /// The groups into which shared edges join these squares.
  std::vector<Squares> groups_in(Squares squares) const;
  /// The form must fit over the board at this column.
  Pose pose_of(Form form, int column) const;
  bool is_shape(Squares squares, Shape shape) const;
};

/// Reads a board as docs/games/tetro.md draws it. `letters` and `forms` are by shape.
Sheet read_sheet(const std::vector<std::string>& lines, std::string_view letters,
                 const std::array<Form, shape_count>& forms);

}  // namespace retro::tetro

#pragma once

#include <vector>

#include "games/tetro/computer/weights.hpp"

namespace retro::tetro {

/// A board in a search.
struct Node {
  Board board;
  /// The pieces that the objective has counted since the search began. Finding them again on the
  /// board would cost more than all the rest of an appraisal.
  int counted_pieces = 0;
};

/// Guesses what a board will come to, for one seat's objective and level. Only boards with the same
/// number of rounds left can be compared.
class Appraiser {
 public:
  Appraiser(const Options& options, const Objective* objective, const Weights& weights);

  const Sheet& sheet() const { return sheet_; }
  Node after(const Node& node, const Move& move) const;
  float value(const Node& node, int rounds_left) const;
  /// The exact score, with a prize for passing the level.
  float final_value(const Board& board) const;

 private:
  class Sum;

  /// One way for a piece to cover its symbol.
  struct Covering {
    int row;
    Squares squares;
    /// The squares right under it.
    Squares seat;
  };
  struct Mark {
    Square square;
    int column;
    int row;
  };
  struct Symbol {
    Mark mark;
    Shape shape;
    std::vector<Covering> coverings;
  };

  std::vector<Mark> marks_on(Squares squares) const;
  Symbol symbol_at(Mark mark, Shape shape) const;
  void reserve_for(const Demand& demand);

  const Sheet& sheet_;
  const Objective* objective_;
  const CampaignLevel* level_;
  Weights weights_;
  /// By column and height: the squares that a piece could still reach.
  std::vector<std::vector<Squares>> open_from_;
  std::vector<Symbol> symbols_;
  std::vector<Mark> meeples_;
  std::vector<Mark> gold_;
  std::array<int, card_shapes> sizes_{};
  /// The objective's area, or the squares below the line if it counts the pieces above.
  Squares area_;
  bool counts_pieces_above_ = false;
  /// What the level asks to be left bare.
  Squares reserved_;
};

}  // namespace retro::tetro

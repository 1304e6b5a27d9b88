#pragma once

// The piece that the player is holding over the board. It draws nothing.

#include <optional>
#include <string>
#include <vector>

#include "games/tetro/table/look.hpp"

namespace retro::ui::tetro_table {

/// A shape, and the card that offers it. A leader tries shapes before any card is played.
struct Pick {
  Card card = no_card;
  Shape shape = no_shape;
  bool operator==(const Pick&) const = default;
};

/// Where the held piece would land.
struct Landing {
  Form form;
  int column = 0;
  int row = 0;
  /// Those that are on the board.
  Squares squares;
  std::optional<Phrase> refusal;
};

class Aim {
 public:
  /// What is held stays held, as long as the player faces the same decision.
  void offer(const View& view, bool may_move);

  bool may_move() const { return may_move_; }
  const std::optional<Pick>& held() const { return held_; }
  Form form() const { return form_; }
  /// Every pick that the cards allow, whether or not a piece is left.
  std::vector<Pick> picks() const;
  /// The pick for a shape from the supply, which spares a wild card if it can.
  std::optional<Pick> pick_for(Shape shape) const;

  /// Picking what is held turns it.
  void pick(Pick pick);
  /// The next pick that can be dropped, or paid for.
  void pick_next();
  void let_go();
  void turn() { form_ = form_.turned(); }
  void flip() { form_ = form_.flipped(); }
  void slide(int columns);
  /// `middle` is measured in columns from the left wall.
  void slide_to(float middle);

  /// The rest need a piece to be held.
  Turn turn_so_far() const;
  Landing landing() const;
  /// The pass that the held card forces, if it does.
  std::optional<Move> forced_pass() const;
  /// The text of the moves that come to `move`, with the card first if it is still in the hand.
  std::vector<std::string> commit(const Move& move);

 private:
  int column() const;
  void pick_what_is_forced();
  bool leads_to_a_move(Pick pick) const;

  View view_;
  bool may_move_ = false;
  std::optional<Pick> held_;
  Form form_;
  /// It is kept through turns, so that a piece turned back is where it was.
  float middle_ = 4;
};

}  // namespace retro::ui::tetro_table

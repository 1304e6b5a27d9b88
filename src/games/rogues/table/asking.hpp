#pragma once

#include <optional>
#include <vector>

#include "games/rogues/table/layout.hpp"
#include "games/rogues/table/shop_floor.hpp"

namespace retro::ui::rogues_table {

/// Where an answer is marked on the floor, or `nowhere`.
Square square_of(const State& state, const Move& move);
/// The spot of the card by which an answer is chosen, if it has one.
std::string card_spot(const State& state, const Move& move);

/// Every choice but a program: as cards, as buttons, and as marks on the floor.
class Asking {
 public:
  /// `state` must outlive it.
  Asking(const State& state, Seat seat)
      : state_(&state), seat_(seat), moves_(legal_moves(state, seat)) {}

  /// Whether the choice is made among cards that lie over the floor.
  bool covers_floor() const;
  Phrase prompt() const;
  void draw_marks(const ShopFloor& floor) const;
  /// Whether a tap on the floor was meant for a mark. It may settle the choice.
  bool take_tap(const ShopFloor& floor, Point at, bool is_touch);
  /// Unless `is_live`, the controls are drawn and do nothing.
  void draw(Stage& stage, const Layout& layout, bool is_live);
  const std::optional<Move>& answer() const { return answer_; }

 private:
  /// The type or the upgrade, where a second choice follows it.
  std::vector<int> first_choices() const;
  std::vector<Move> open_moves() const;

  Phrase words_for(const Move& move) const;
  void draw_cards(Stage& stage, Rect room, bool is_live);
  void pick(int what);

  const State* state_;
  Seat seat_;
  std::vector<Move> moves_;
  int picked_ = none;
  /// The mark that a finger has touched once.
  std::optional<Move> aimed_;
  std::optional<Move> answer_;
};

}  // namespace retro::ui::rogues_table

#pragma once

#include "games/rogues/rules/foresight.hpp"
#include "games/rogues/table/shop_floor.hpp"

namespace retro::ui::rogues_table {

/// Where the round would leave everyone, with the programs as they stand.
class Forecast {
 public:
  explicit Forecast(const State& state);

  const Trace& trace() const { return trace_; }
  Square end_of(PieceId piece) const { return after_.state.pieces[piece].at; }
  void draw_trails(const ShopFloor& floor) const;
  void draw_ends(const ShopFloor& floor) const;

 private:
  State before_;
  Outlook after_;
  Trace trace_;
};

/// One Rogue's part in a trace: its way, its special, and where it ends.
void draw_path(const ShopFloor& floor, const State& state, const Trace& trace, PieceId rogue);

}  // namespace retro::ui::rogues_table

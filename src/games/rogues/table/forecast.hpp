#pragma once

#include "games/rogues/rules/foresight.hpp"
#include "games/rogues/table/shop_floor.hpp"

namespace retro::ui::rogues_table {

/// Where the round would leave a seat's Retro and whatever touches it, with the programs as they
/// stand.
class Forecast {
 public:
  /// A spectator is shown every Retro's.
  Forecast(const State& state, Seat viewer);

  const Trace& trace() const { return trace_; }
  Square end_of(PieceId piece) const { return after_.state.pieces[piece].at; }
  void draw_trails(const ShopFloor& floor) const;
  /// Their spots are `forecast.PIECE`.
  void draw_ends(Stage& stage, const ShopFloor& floor) const;

 private:
  State before_;
  Outlook after_;
  Trace trace_;
  std::bitset<most_pieces> shown_;
};

/// One Bot's part in a trace: its way, its special, and where it ends.
void draw_path(const ShopFloor& floor, const State& state, const Trace& trace, PieceId bot);

}  // namespace retro::ui::rogues_table

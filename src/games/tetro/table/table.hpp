#pragma once

#include "games/tetro/table/aim.hpp"
#include "games/tetro/table/drops.hpp"
#include "games/tetro/table/layout.hpp"
#include "games/tetro/table/notes.hpp"
#include "ui/game_table.hpp"

namespace retro::ui::tetro_table {

class TetroTable final : public GameTable<Tetro> {
 public:
  using GameTable::GameTable;

  void draw(Stage& stage) override;
  std::vector<Spot> spots() const override;
  std::vector<Exhibit> exhibits() const override { return exhibits_under(options_); }

 private:
  double follow(const Shown& before, const std::vector<Event>& events) override;
  // controls.cpp
  void follow_keys(Stage& stage);
  bool follow_key(Stage& stage, std::string_view key);
  void follow_pointer(Stage& stage);
  void draw_controls(Stage& stage, const Layout& layout);
  void draw_aiming_controls(Stage& stage, Rect box);
  /// What Drop would do now, if anything.
  std::optional<Move> ready_move() const;
  void commit(Stage& stage, std::optional<Move> move);

  // table.cpp
  void draw_screen(const Board& board);
  void draw_hint(Stage& stage) const;
  void point_at_step(Stage& stage, Pick pick, const std::string& source, Squares squares) const;
  void draw_offers(Stage& stage, Rect room);
  void draw_aside(Stage& stage, Rect room, const Board& board);
  Point draw_tally(Stage& stage, Rect box, const Board& board) const;
  Phrase prompt() const;
  Phrase phase_prompt() const;
  Phrase aiming_prompt(Pick pick) const;

  bool is_choosing() const { return view_.phase == Phase::keep && aim_.may_move(); }
  bool is_aiming() const { return aim_.held() && shown_seat() == view_.viewer; }
  Seat home_seat() const { return view_.viewer == spectator ? scene_.near_seat : view_.viewer; }
  Seat shown_seat() const { return pointed_.value_or(peeked_.value_or(home_seat())); }

  Aim aim_;
  Drops drops_;
  Grid grid_;
  /// The objective on offer that is marked.
  std::optional<int> chosen_;
  /// Another seat's board, while it is on the big screen.
  float pointer_x_ = 0;
  std::optional<Seat> peeked_;
  /// Whose piece the player points at in the log.
  std::optional<Seat> pointed_;
  /// The prompt gives the objective's rule, for which its panel has no room.
  bool explains_objective_ = false;
  std::optional<double> last_commit_;
  std::optional<double> last_aimed_;
};

}  // namespace retro::ui::tetro_table

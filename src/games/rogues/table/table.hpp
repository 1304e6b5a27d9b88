#pragma once

#include "games/rogues/table/asking.hpp"
#include "games/rogues/table/console.hpp"
#include "games/rogues/table/forecast.hpp"
#include "games/rogues/table/lens.hpp"
#include "games/rogues/table/notes.hpp"
#include "games/rogues/table/panels.hpp"
#include "games/rogues/table/playback.hpp"
#include "ui/cursor.hpp"
#include "ui/game_table.hpp"

namespace retro::ui::rogues_table {

class RoguesTable final : public GameTable<Rogues> {
 public:
  explicit RoguesTable(const Setup& setup);

  void draw(Stage& stage) override;
  std::vector<Spot> spots() const override;
  std::vector<Exhibit> exhibits() const override { return exhibits_in(state_); }

 private:
  double follow(const Shown& before, const std::vector<Event>& events) override;
  const State& shown() const { return playback_.is_playing() ? playback_.state() : state_; }
  bool is_busy(double now) const { return playback_.is_playing() || now < handover_ends_; }
  bool may_move() const { return !scene_.legal.empty() && !has_moved_; }
  /// Whether the program or the question is in front of the player.
  bool is_live(const Stage& stage) const { return may_move() && !is_busy(stage.now); }
  double time_left(double now) const {
    return std::max(playback_.time_left(), handover_ends_ - now);
  }

  void draw_top(Stage& stage, const Layout& layout);
  void draw_crews(Stage& stage, const Layout& layout);
  void draw_pieces(const ShopFloor& floor) const;
  void draw_floor(Stage& stage, const ShopFloor& floor);
  void aim_lens(Stage& stage, const ShopFloor& floor);
  void draw_calamity(const Stage& stage, Rect room, int kind) const;
  void draw_hint(Stage& stage, const ShopFloor& floor, const Move& move) const;
  void point_at_step(Stage& stage, const Move& move) const;
  void follow_pointer(Stage& stage, const ShopFloor& floor);
  void draw_controls(Stage& stage, const Layout& layout);
  void draw_pace(Stage& stage, Rect box);
  void write_program(Stage& stage, const Layout& layout);
  void draw_notice(Stage& stage, Rect box) const;
  void draw_sheet(Stage& stage, Rect room);
  void make(Stage& stage, const Move& move);

  /// With the player's own draft as it is on the screen.
  State& state_ = view_.state;
  bool has_scene_ = false;
  Playback playback_;
  Console console_;
  KeyCursor cursor_;
  std::optional<Asking> asking_;
  /// While the coach points at a program, it is that program's.
  std::optional<Forecast> forecast_;
  Lens lens_;
  /// The lens turns to the player's Retro in the next frame that it can.
  bool seeks_own_ = false;
  std::optional<ShopFloor> floor_;
  bool shows_forecast_;
  bool shows_actions_ = false;
  /// One tap sets up for everyone at this device.
  bool is_quick_ = false;
  /// A move is on its way to the host.
  bool has_moved_ = false;
  PieceId picked_ = none;
  /// The seat whose cards are open, `most_seats` for the Calamity deck, or `none`.
  int sheet_ = none;
  std::optional<Phrase> fault_;
  std::optional<Instruction> pointed_;
  double handover_ends_ = 0;
  /// When the controls last changed their meaning under the player's finger.
  std::optional<double> last_change_;
};

}  // namespace retro::ui::rogues_table

#pragma once

#include "games/dragons/rules/dragons.hpp"
#include "games/dragons/table/flight.hpp"
#include "games/dragons/table/notes.hpp"
#include "games/dragons/table/picker.hpp"
#include "ui/game_table.hpp"

namespace retro::ui::dragons_table {

class DragonsTable final : public GameTable<dragons::Dragons> {
 public:
  using GameTable::GameTable;

  void draw(Stage& stage) override;
  std::vector<Spot> spots() const override;
  std::vector<Spot> landmarks() const override;
  std::vector<Exhibit> exhibits() const override { return exhibits_of_dragons(); }

 private:
  double follow(const Shown& before, const std::vector<Event>& events) override;
  void play(Stage& stage, std::optional<dragons::Move> move);
  void follow_keys(Stage& stage);
  void follow_pointer(Stage& stage, Rect board);
  void refuse_press(Stage& stage, Space from, Space pressed) const;
  void point_at_step(Stage& stage, dragons::Move move) const;
  void draw_close_up(Stage& stage, Rect box);
  void draw_plate(Stage& stage, Seat seat, Rect box) const;
  void draw_advice(Stage& stage, Rect box) const;
  void draw_actions(Stage& stage, Rect box);
  void draw_confirmation(Stage& stage, Rect box);
  std::optional<float> flight_time(Stage& stage) const;
  float board_turn(Stage& stage) const;
  Seat near_seat() const { return is_flipped_ ? rival_of(scene_.near_seat) : scene_.near_seat; }

  std::optional<Flight> last_move_;
  std::optional<double> flight_start_;
  Picker picker_;
  Orbits orbits_;
  /// The board as the close-up shows it, while it does.
  std::optional<Orbits> close_up_;
  Space close_up_focus_ = dragons::centre;
  bool uses_touch_ = false;
  std::optional<double> last_aimed_;
  bool is_flipped_ = false;
  std::optional<double> flip_start_;
};

}  // namespace retro::ui::dragons_table

#pragma once

#include "games/fleets/table/draw_context.hpp"
#include "games/fleets/table/layout.hpp"
#include "ui/cursor.hpp"
#include "ui/game_table.hpp"

namespace retro::ui::fleets_table {

class FleetsTable final : public GameTable<Fleets> {
 public:
  using GameTable::GameTable;

  void draw(Stage& stage) override;
  std::vector<Spot> landmarks() const override { return landmarks_; }
  std::vector<Exhibit> exhibits() const override;

 private:
  double follow(const Shown& before, const std::vector<Event>& events) override;
  void draw_deck_choice(Stage& stage);
  void draw_battle(Stage& stage, const Layout& layout);
  void draw_plates(Stage& stage, Rect box, const View& view);
  void draw_dock(const DrawContext& context, const Layout& layout) const;
  void draw_picked_card(const Stage& stage, Rect box, CardId card) const;
  void draw_choices(Stage& stage, const Layout& layout);
  void draw_choice_page(Stage& stage, Rect box, const std::vector<Choice>& choices, int room);
  void draw_way_on(Stage& stage, Rect box, const Choice& way, bool is_usual);
  void draw_ways_on(Stage& stage, Rect box, bool has_actions);
  void draw_sheet(Stage& stage, Rect room) const;
  void make(Stage& stage, const std::vector<Move>& moves);
  bool has_sheet() const { return opened_ != no_card || shows_piles_; }

  /// What the table showed before the dice that are rolling.
  View before_;
  Orders orders_;
  Motion motion_;
  KeyCursor cursor_;
  std::vector<Spot> landmarks_;
  CardId opened_ = no_card;
  bool shows_piles_ = false;
  bool shows_actions_ = false;
  int hand_page_ = 0;
  /// The hand turns to it in the next frame.
  int deck_page_ = 0;
  CardId wanted_card_ = no_card;
  int choice_page_ = 0;
  /// When the row of buttons last changed its meaning under the player's finger.
  std::optional<double> last_change_;
};

}  // namespace retro::ui::fleets_table

#include "games/starter/rules/starter.hpp"
#include "ui/cursor.hpp"
#include "ui/game_table.hpp"

namespace retro::ui {

class StarterGameTable final : public GameTable<starter_game::StarterGame> {
 public:
  using GameTable::GameTable;

  void draw(Stage& stage) override {
    cursor_.follow_keys(stage);
    const Rect screen = stage.screen.inset(8, 8);
    Rect room =
        Rect::around(screen.middle(), std::min(screen.w, 560.0F), std::min(screen.h, 440.0F));
    action_bar(stage, scene_, room.cut_bottom(48, 8), true, {Icon::undo, Icon::resign});
    const Rect buttons = room.cut_bottom(56, 8);
    for (const Move move : legal()) {
      const Button look{move_text(view_.known, move), stage.say(label(view_, move).text)};
      if (button(stage, buttons.column(static_cast<int>(move), 2, 8), look)) ask_for(stage, move);
    }
    draw_prompt(stage, room.cut_bottom(40),
                prompt_for_viewer(scene_, Phrase{"starter.table.prompt"}));
    for (const Seat seat : {0, 1}) {
      const Colour colour = colour_in(starter_game::StarterGame::info(), seat);
      const Rect rest = seat_plate(stage, scene_, seat, room.row(seat, 2).inset(0, 4), colour);
      draw_text_in(stage.say(score_line(view_.known.dice[seat])), rest, 22, colour, align_left);
    }
    cursor_.draw(stage);
  }

 private:
  KeyCursor cursor_;
};

}  // namespace retro::ui

namespace retro {
ui::TableMaker starter_table_maker() { return ui::make_table<ui::StarterGameTable>; }
}  // namespace retro

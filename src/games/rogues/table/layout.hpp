#pragma once

#include "ui/geometry.hpp"

namespace retro::ui::rogues_table {

inline constexpr float gap = 4;

struct Layout {
  /// The Catastrophes, the round and the timer.
  Rect status;
  /// The seats in turn order: side by side, or one under another if `is_roomy`.
  Rect crews;
  Rect floor;
  /// The prompt, or a card.
  Rect notice;
  /// The program and its tokens, or whatever else is asked.
  Rect console;
  /// Undo and the like. If it is empty, they are behind a button.
  Rect actions;
  bool is_roomy = false;
};

Layout lay_out(Rect screen, int seats);

/// On a small upright screen, a long list of cards also takes the room beneath the floor, except
/// for one row of buttons if it `asks`.
Layout with_room_for_cards(Layout layout, bool asks);

}  // namespace retro::ui::rogues_table

#pragma once

#include "games/fleets/table/motion.hpp"
#include "games/fleets/table/orders.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::fleets_table {

/// What every part of the table is drawn with in one frame.
struct DrawContext {
  Stage& stage;
  /// While dice roll, this is still the view from before them.
  const View& view;
  Orders& orders;
  Motion& motion;
  /// Set to open a card's full face.
  CardId& opened;
  /// Where things are in this frame, including those too small to press.
  std::vector<Spot>& landmarks;

  /// A hotspot that picks something.
  void offer(const std::string& name, Rect box, const Pick& pick, const Phrase& label) const {
    landmarks.push_back({name, box});
    if (!hotspot(stage, name, box, stage.say(label))) return;
    motion.put_dice_away();
    if (orders.press(pick)) opened = orders.picked_card();
  }

  /// The frame of something that is picked, or could be.
  void frame(Rect box, const Pick& pick, float rounding) const {
    if (orders.picked() == pick) {
      canvas().AddRect(box.min(), box.max(), theme::ink, rounding, 0, 2);
    } else if (orders.is_inviting(pick)) {
      const bool is_target = pick.what == Pick::What::ship
                                 ? view.field.ship(pick.id)->owner != view.viewer
                                 : orders.commanded() != nullptr;
      canvas().AddRect(box.min(), box.max(), is_target ? theme::danger : theme::go, rounding, 0,
                       1.5F);
      // Sights, so that more than its colour marks a target.
      for (const float x : {box.x, box.x + box.w}) {
        if (is_target)
          canvas().AddLine({x - 4, box.middle().y}, {x + 4, box.middle().y}, theme::danger, 2.5F);
      }
    }
  }
};

}  // namespace retro::ui::fleets_table

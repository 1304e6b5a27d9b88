#include "games/rogues/table/lens.hpp"

namespace retro::ui::rogues_table {

ShopFloor Lens::look_at(const Floor& floor, Rect room) {
  constexpr float roomy_cell = 36;
  constexpr float magnified_cell = 52;
  const ShopFloor whole{floor, room};
  room_ = room;
  times_ = whole.cell() < roomy_cell ? magnified_cell / whole.cell() : 1;
  is_on_ = is_on_ && times_ > 1;
  const Rect frame = whole.frame();
  has_room_beside_ = (room.w - frame.w) / 2 + whole.cell() >= theme::thumb;
  const Point slack{std::max(frame.w - room.w / times_, 0.0F) / 2,
                    std::max(frame.h - room.h / times_, 0.0F) / 2};
  const Point middle = frame.middle();
  focus_ = {std::clamp(focus_.x, middle.x - slack.x, middle.x + slack.x),
            std::clamp(focus_.y, middle.y - slack.y, middle.y + slack.y)};
  return is_on_ ? whole.magnified(room, times_, focus_) : whole;
}

void Lens::follow(Stage& stage, Point at) {
  if (!is_on_) return;
  const Rect calm = room_.inset(room_.w * 0.4F, room_.h * 0.4F);
  const Point nearest{std::clamp(at.x, calm.x, calm.max().x),
                      std::clamp(at.y, calm.y, calm.max().y)};
  focus_ += (at - nearest) / times_;
  stage.redraw_in(0);
}

bool Lens::pan(const Gesture& gesture) {
  if (gesture.pressed) {
    has_dragged_ = false;
    grip_ = gesture.at;
  }
  if (is_on_ && gesture.dragging) {
    has_dragged_ = true;
    focus_ -= (gesture.at - grip_) / times_;
    grip_ = gesture.at;
  }
  return has_dragged_;
}

bool Lens::draw_button(Stage& stage, Rect& row) {
  if (times_ == 1) return false;
  if (is_on_) stage.grips.push_back(room_);
  Rect top{room_.x, room_.y, room_.w, theme::thumb};
  Rect& place = has_room_beside_ ? top : row;
  const Rect box = Rect::around(place.cut_right(theme::thumb, 4).middle(), theme::thumb,
                                std::min(place.h, theme::thumb));
  if (!button(stage, box, {"zoom", "", is_on_ ? Icon::zoom_out : Icon::zoom_in}) &&
      !stage.pressed("z"))
    return false;
  is_on_ = !is_on_;
  return is_on_;
}

}  // namespace retro::ui::rogues_table

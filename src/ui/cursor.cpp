#include "ui/cursor.hpp"

#include "ui/paint.hpp"

namespace retro::ui {
namespace {

Point way_of(const std::string& key) {
  const auto is = [&](const char* name) { return key == name ? 1.0F : 0.0F; };
  return {is("ArrowRight") - is("ArrowLeft"), is("ArrowDown") - is("ArrowUp")};
}

}  // namespace

const Spot* KeyCursor::marked() const {
  const auto found = std::ranges::find(spots_, name_, &Spot::name);
  return found == spots_.end() ? nullptr : &*found;
}

/// With no way given, the nearest in any direction.
const Spot* KeyCursor::nearest(Point way) const {
  const Spot* best = nullptr;
  float least = 0;
  for (const Spot& spot : spots_) {
    const Point offset = spot.box.middle() - at_;
    const float ahead = offset.x * way.x + offset.y * way.y;
    if (length(way) > 0 && ahead < 1) continue;
    const float cost = length(offset) + 1.5F * std::abs(offset.x * way.y - offset.y * way.x);
    if (best != nullptr && cost >= least) continue;
    best = &spot;
    least = cost;
  }
  return best;
}

void KeyCursor::follow_keys(Stage& stage) {
  if (ImGui::IsMouseClicked(0)) is_shown_ = false;
  for (const std::string& key : stage.keys) {
    const bool presses = key == "Enter" || key == " ";
    if (!presses && !key.starts_with("Arrow")) continue;
    const bool is_placed = is_shown_ && marked() != nullptr;
    is_shown_ = true;
    if (presses && is_placed) {
      stage.activated = name_;
    } else if (const Spot* next = nearest(is_placed ? way_of(key) : Point{})) {
      name_ = next->name;
      at_ = next->box.middle();
      stage.intents.push_back({"announce", next->label});
    }
  }
}

void KeyCursor::draw(const Stage& stage) {
  spots_ = stage.spots;
  std::erase_if(spots_, [](const Spot& spot) { return spot.label.empty(); });
  const Spot* spot = marked();
  if (spot == nullptr || !is_shown_) return;
  at_ = spot->box.middle();
  canvas().AddRect(spot->box.min() - Point{1, 1}, spot->box.max() + Point{1, 1}, theme::night, 7, 0,
                   6);
  canvas().AddRect(spot->box.min() - Point{1, 1}, spot->box.max() + Point{1, 1}, theme::ink, 7, 0,
                   2.5F);
}

}  // namespace retro::ui

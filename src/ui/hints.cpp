#include "ui/hints.hpp"

namespace retro::ui {

void draw_hint_frame(Stage& stage, std::string_view name, Rect box, float rounding) {
  stage.spots.push_back({std::string{"hint."}.append(name), box});
  const Rect outer = box.inset(-2.5F, -2.5F);
  canvas().AddRect(outer.min(), outer.max(), faded(theme::hint, 0.3F), rounding + 2.5F, 0, 6);
  canvas().AddRect(box.min(), box.max(), theme::hint, rounding, 0, 3);
}

bool hint_at_spot(Stage& stage, std::string_view name) {
  const auto spot = std::ranges::find(stage.spots, name, &Spot::name);
  if (spot == stage.spots.end()) return false;
  draw_hint_frame(stage, name, spot->box);
  return true;
}

bool point_at_spot(Stage& stage, std::string_view name) {
  const auto spot = std::ranges::find(stage.spots, name, &Spot::name);
  if (spot == stage.spots.end()) return false;
  const Rect box = spot->box;
  stage.spots.push_back({"pointer", box});
  return true;
}

void draw_hint_arrow(Point from, Point to) {
  constexpr float clearance = 13;
  constexpr float head = 12;
  if (distance(from, to) < 2 * clearance + head) return;
  const Point way = (to - from) / distance(from, to);
  const Point across{-way.y * head * 0.6F, way.x * head * 0.6F};
  const Point tip = to - way * clearance;
  const Point neck = tip - way * head;
  canvas().AddLine(from + way * clearance, neck, faded(theme::night, 0.7F), 7);
  canvas().AddLine(from + way * clearance, neck, theme::hint, 3.5F);
  canvas().AddTriangleFilled(tip, neck + across, neck - across, theme::hint);
}

void draw_pointed(Stage& stage, const std::vector<Spot>& landmarks) {
  const OwnColours art;
  if (!stage.pointed) return;
  const auto origin = std::ranges::find(landmarks, stage.pointed->origin, &Spot::name);
  for (const std::string& place : stage.pointed->places) {
    const auto spot = std::ranges::find(landmarks, place, &Spot::name);
    if (spot == landmarks.end()) continue;
    const Rect box = spot->box;
    stage.spots.push_back({"pointed." + place, box});
    canvas().AddRectFilled(box.min(), box.max(), faded(theme::ink, 0.16F), 6);
    canvas().AddRect(box.min(), box.max(), theme::night, 6, 0, 6);
    canvas().AddRect(box.min(), box.max(), theme::ink, 6, 0, 2.5F);
    if (origin != landmarks.end()) draw_hint_arrow(origin->box.middle(), box.middle());
  }
}

}  // namespace retro::ui

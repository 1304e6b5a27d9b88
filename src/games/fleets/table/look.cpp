#include "games/fleets/table/look.hpp"

#include <array>
#include "games/fleets/rules/words.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::fleets_table {

Colour colour_of_seat(Seat seat) { return colour_in(Fleets::info(), seat == 0 ? 0 : 1); }

Colour colour_of_kind(Kind kind) {
  static constexpr std::array colours{amber, rgb(0x7FE0A8), rgb(0xA9C8FF), rgb(0xD4A8FF)};
  return colours[static_cast<int>(kind)];
}

void draw_backdrop(Rect screen) {
  const OwnColours art;
  canvas().AddRectFilled(screen.min(), screen.max(), space);
  if (!lettering().has_high_contrast) draw_scenery("nebula", screen);
  FastRandom random{7};
  for (int star = 0; star < 110; ++star) {
    const Point at{screen.x + screen.w * real(random.below(1000)) / 1000,
                   screen.y + screen.h * real(random.below(1000)) / 1000};
    canvas().AddRectFilled(at, at + Point{1.3F, 1.3F},
                           faded(theme::ink, real(15 + random.below(45)) / 100));
  }
}

void draw_ship(const Card& ship, Seat owner, Point middle, float radius, Colour light) {
  const OwnColours art;
  const Turning heading{middle, owner == 0 ? 0 : pi};
  // A hull is mostly steel, so a small one needs more than its stripes to show whose it is.
  draw_glow(middle, radius * 1.6F, faded(colour_of_seat(owner), 0.55F));
  draw_picture(picture_of(ship), middle, radius * side_to_radius, {colour_of_seat(owner), light});
}

void draw_art(const Card& card, Point middle, float radius, Colour light) {
  // Ours leave a margin and point upwards, which a pack's picture need not.
  if (const std::string brought = picture_or(card.id, ""); has_picture(brought)) {
    draw_picture(brought, middle, radius * 2.3F, {.light = light});
    return;
  }
  const Turning heading{middle, card.kind == Kind::ship ? pi / 4 : 0};
  draw_picture(picture_of(card), middle, radius * side_to_radius, {.light = light});
}

void draw_token(const std::string& name, Point middle, float radius) {
  draw_picture(name, middle, radius * side_to_radius);
}

void draw_die(Rect box, int roll, Colour face) {
  const OwnColours art;
  static constexpr std::array<unsigned, 7> pips{0, 0020, 0401, 0421, 0505, 0525, 0555};
  canvas().AddRectFilled(box.min(), box.max(), face, box.w * 0.2F);
  for (int at = 0; at < 9; ++at) {
    const int row = at / 3;
    if (((pips[roll] >> at) & 1) == 0) continue;
    canvas().AddCircleFilled(box.middle() + Point{real(at % 3 - 1), real(row - 1)} * box.w * 0.26F,
                             box.w * 0.09F, space);
  }
}

void draw_gauge(Rect box, int lit, int count, Colour colour) {
  for (int at = 0; at < count; ++at) {
    const Rect segment = box.column(at, count, box.w > real(count) * 3 ? 1 : 0);
    canvas().AddRectFilled(segment.min(), segment.max(), at < lit ? colour : trace);
  }
}

float draw_badge(const std::string& text, Point right, Colour fill, Colour ink) {
  const float width = text_width(text, theme::small_text) + 8;
  const Rect pill = Rect::around(right - Point{width / 2, 0}, width, 14);
  canvas().AddRectFilled(pill.min(), pill.max(), fill, 7);
  draw_text(text, pill.middle(), theme::small_text, ink);
  return width;
}

}  // namespace retro::ui::fleets_table

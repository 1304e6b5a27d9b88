#include "games/fleets/table/look.hpp"

#include <array>
#include "ui/widgets.hpp"

namespace retro::ui::fleets_table {
namespace {

const Shape& disc() {
  static const Shape shape =
      Shape::mirrored("M 0 -100 C 55 -100 100 -55 100 0 C 100 55 55 100 0 100");
  return shape;
}

struct Livery {
  Colour light;
  Colour shade;
  Colour marking;
  /// Empty for a sphere.
  const char* body;
  const char* markings;
};

constexpr const char* bands =
    "M -78 -58 L 78 -58 L 91 -38 L -91 -38 Z M -98 -12 L 98 -12 L 98 12 L -98 12 Z M -88 44 L 88 "
    "44 L 76 62 L -76 62 Z";
constexpr const char* craters =
    "M -35 -55 C -5 -55 -5 -15 -35 -15 C -65 -15 -65 -55 -35 -55 Z M 30 5 C 70 5 70 55 30 55 C -8 "
    "55 -8 5 30 5 Z "
    "M -35 25 C -18 25 -18 48 -35 48 C -52 48 -52 25 -35 25 Z";

/// By Look.
constexpr std::array<Livery, look_ids.size()> liveries{{
    {rgb(0x4FB4FF), rgb(0x123C8C), rgb(0x58D68D), "",
     "M -62 -58 L -14 -74 L 6 -44 L -26 -14 L -18 30 L -42 62 L -52 8 L -78 -18 Z M 28 -40 L 70 "
     "-44 L 86 0 L 56 52 L 36 12 L 18 -8 Z"},
    {rgb(0xFF9466), rgb(0x8C2A16), rgb(0x7A2A1A), "",
     "M -74 -6 L -20 -26 L 30 -10 L 72 -24 L 56 14 L 4 10 L -34 30 Z M -20 56 L 26 44 L 34 64 L -4 "
     "72 Z"},
    {rgb(0xFFE2B8), rgb(0x9C6436), rgb(0xB5562E), "", bands},
    {rgb(0xD9B8FF), rgb(0x4B2C94), rgb(0x6C46C4), "", bands},
    {rgb(0xC2B2A0), rgb(0x54483D), rgb(0x463B32),
     "M -30 -88 L 34 -78 L 84 -30 L 76 40 L 26 86 L -44 74 L -90 20 L -76 -48 Z", craters},
    {rgb(0xF2F4F8), rgb(0x6C7689), rgb(0x6C7689), "", craters},
    {rgb(0x8FF0DC), rgb(0x1B6B73), rgb(0x0B3440), "",
     "M -60 50 L -60 -10 L -34 -10 L -34 50 Z M -22 50 L -22 -62 L 10 -62 L 10 50 Z M 22 50 L 22 "
     "-30 L 56 -30 L 56 50 Z"},
    {rgb(0xE6F1FF), rgb(0x7F9AB8), rgb(0x3D8BFF),
     "M -14 -78 L 14 -78 L 26 -10 L 98 -10 L 98 10 L 26 10 L 14 78 L -14 78 L -26 10 L -98 10 L "
     "-98 -10 L -26 -10 Z",
     "M -92 -52 L -44 -52 L -44 52 L -92 52 Z M 44 -52 L 92 -52 L 92 52 L 44 52 Z"},
    {rgb(0xFFD98A), rgb(0x94651C), rgb(0x3A2A10),
     "M -88 74 L -88 -8 L -44 -40 L -44 -8 L 0 -40 L 0 -8 L 44 -40 L 44 -84 L 78 -84 L 88 74 Z",
     "M -64 20 L -38 20 L -38 46 L -64 46 Z M -14 20 L 12 20 L 12 46 L -14 46 Z M 36 20 L 62 20 L "
     "62 46 L 36 46 Z"},
}};

}  // namespace

Colour colour_of_seat(Seat seat) { return colour_in(Fleets::info(), seat == 0 ? 0 : 1); }

Colour colour_of_kind(Kind kind) {
  static constexpr std::array colours{amber, rgb(0x7FE0A8), rgb(0xA9C8FF), rgb(0xD4A8FF)};
  return colours[static_cast<int>(kind)];
}

void draw_backdrop(Rect screen) {
  canvas().AddRectFilled(screen.min(), screen.max(), space);
  const Point middle{screen.middle().x, screen.y + screen.h * 0.4F};
  draw_glow(middle, std::max(screen.w, screen.h) * 0.7F, faded(rgb(0x14507A), 0.35F));
  for (int ring = 1; ring < 9; ++ring)
    canvas().AddCircle(middle, real(ring * ring) * 11 + 50, faded(trace, 0.3F), 96);
  FastRandom random{7};
  for (int star = 0; star < 110; ++star) {
    const Point at{screen.w * real(random.below(1000)) / 1000,
                   screen.h * real(random.below(1000)) / 1000};
    canvas().AddRectFilled(at, at + Point{1.3F, 1.3F},
                           faded(theme::ink, real(15 + random.below(45)) / 100));
  }
}

void draw_planet(Look look, Point middle, float radius, bool is_destroyed) {
  static const std::vector<std::pair<Shape, Shape>> shapes = [] {
    std::vector<std::pair<Shape, Shape>> made;
    made.reserve(liveries.size());
    for (const Livery& livery : liveries)
      made.emplace_back(*livery.body == 0 ? disc() : Shape{livery.body}, Shape{livery.markings});
    return made;
  }();
  static const Shape cracks{
      "M -20 -85 L 5 -30 L -25 5 L 10 40 L -5 88 M 5 -30 L 70 -45 M -25 5 L -80 25"};
  static const Shape ring{"M -88 -12 C -190 30 -110 62 8 26 C 120 -6 180 -62 78 -46"};
  const Livery& livery = liveries[static_cast<int>(look)];
  const auto& [body, markings] = shapes[static_cast<int>(look)];
  if (is_destroyed) {
    body.fill(middle, radius, rgb(0x454B57), rgb(0x1B1F27));
    cracks.stroke(middle, radius, rgb(0xFF6B3D), std::max(radius * 0.08F, 1.0F));
    return;
  }
  if (look == Look::ringed) radius *= 0.8F;
  draw_glow(middle, radius * 1.5F, faded(livery.light, 0.4F));
  body.fill(middle, radius, livery.light, livery.shade);
  markings.fill(middle, radius, faded(livery.marking, 0.75F));
  if (look == Look::ringed)
    ring.stroke(middle, radius, rgb(0xF0E2FF), std::max(radius * 0.11F, 1.0F));
}

void draw_ship(const Card& ship, Seat owner, Point middle, float radius, Colour colour) {
  static const std::array hulls{
      Shape::mirrored("M 0 -78 L 62 62 L 0 28"),
      Shape::mirrored("M 0 -92 L 26 -22 L 82 22 L 82 66 L 26 44 L 18 74 L 0 74"),
      Shape::mirrored(
          "M 0 -100 L 30 -58 L 30 -6 L 52 6 L 52 -40 L 76 -14 L 76 78 L 34 58 L 26 90 L 0 90"),
      Shape::mirrored("M 0 -104 L 24 -92 L 42 -36 L 72 -52 L 98 8 L 98 62 L 58 62 L 50 98 L 18 98 "
                      "L 12 78 L 0 78"),
  };
  const float size = owner == 0 ? radius : -radius;
  hulls[ship.ship_class].fill(middle, size, colour);
  for (int bomb = 0; bomb < std::min(ship.bombardment, 3) && radius > 6; ++bomb) {
    canvas().AddCircleFilled(middle + Point{0, size * (0.28F - 0.4F * real(bomb))}, radius * 0.14F,
                             space);
  }
}

void draw_module(Point middle, float radius, Colour colour) {
  static const Shape nut = Shape::mirrored("M 0 -100 L 87 -50 L 87 50 L 0 100");
  nut.fill(middle, radius, colour);
  canvas().AddCircleFilled(middle, radius * 0.4F, space);
}

void draw_art(const Card& card, Point middle, float radius) {
  if (card.is_world()) {
    draw_planet(card.look, middle, radius);
    return;
  }
  const Colour colour = colour_of_kind(card.kind);
  draw_glow(middle, radius * 1.5F, faded(colour, 0.3F));
  card.kind == Kind::ship ? draw_ship(card, 0, middle, radius, colour)
                          : draw_module(middle, radius * 0.85F, colour);
}

void draw_debris(Point middle, float radius) {
  static const Shape shards{
      "M -85 -30 L -40 -75 L -25 -15 Z M 10 -85 L 70 -55 L 45 -20 L 5 -40 Z M -60 25 L -5 15 L -25 "
      "80 Z M 25 20 L 85 10 L 60 70 Z"};
  shards.fill(middle, radius, rgb(0xB8AFA6));
}

void draw_die(Rect box, int roll, Colour face) {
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

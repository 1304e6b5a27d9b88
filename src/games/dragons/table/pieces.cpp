#include "games/dragons/table/pieces.hpp"

#include <array>
#include <string>

namespace retro::ui::dragons_table {
namespace {

struct Art {
  Shape body;
  /// Eyes and markings, for pieces drawn large enough.
  Shape marks;
  /// Where the power is written.
  Point number;
};

const Art& art_of(dragons::Kind kind) {
  static const std::array<Art, dragons::kind_count> all{{
      // The spore: a burr.
      {Shape::mirrored("M 0 -108 Q 10 -62 24 -58 Q 38 -52 76 -76 Q 52 -38 58 -24 Q 62 -10 108 0 "
                       "Q 62 10 58 24 Q 52 38 76 76 Q 38 52 24 58 Q 10 62 0 108"),
       Shape{""},
       {}},
      // The hatchling: an egg that has begun to crack.
      {Shape::mirrored("M 0 -86 C 38 -86 66 -22 66 20 C 66 60 38 84 0 84"),
       Shape{"M -46 -42 L -24 -54 L -10 -42 L 8 -58 L 24 -44 L 42 -52 L 45 -45 L 23 -35 L 9 -48 "
             "L -10 -32 L -25 -45 L -49 -34 Z"},
       {0, 0.2F}},
      // The drake: all wings.
      {Shape::mirrored("M 0 -76 L 13 -58 L 22 -70 L 24 -34 Q 46 -40 70 -86 Q 108 -36 106 26 "
                       "Q 84 4 68 36 Q 48 20 36 54 Q 12 62 0 104"),
       Shape::paired("M 5 -46 L 17 -52 L 15 -38 Z M 68 -62 Q 76 -20 68 16 Q 68 -24 62 -52 Z"),
       {0, 0.1F}},
      // The wyrm: a coil with its head raised.
      {Shape{"M 34 -30 C 84 -10 84 88 -4 90 C -50 90 -74 62 -78 34 Q -86 20 -104 8 Q -84 4 -72 8 "
             "C -66 -14 -46 -28 -34 -36 C -54 -52 -50 -74 -38 -84 L -58 -108 L -16 -96 L -18 -114 "
             "L 14 -98 Q 54 -98 88 -72 L 46 -68 L 74 -50 Q 40 -44 14 -56 Q 10 -38 34 -30 Z"},
       Shape{"M 6 -86 L 32 -82 L 14 -73 Z"},
       {0, 0.28F}},
      // The leviathan: a finned giant of the deep, diving.
      {Shape::mirrored("M 0 -74 Q 26 -106 68 -102 Q 52 -62 18 -54 Q 22 -36 46 -14 Q 84 -20 110 22 "
                       "Q 80 16 56 32 C 58 76 26 102 0 104"),
       Shape::paired("M 16 78 L 38 60 L 32 78 Z"),
       {0, 0.18F}},
      // The elder: a crown of horns.
      {Shape::mirrored(
           "M 0 -92 L 16 -52 L 36 -56 Q 62 -72 58 -114 Q 106 -72 74 -22 L 104 -8 L 68 14 "
           "L 84 44 L 46 44 L 30 90 L 14 84 L 0 106"),
       Shape::paired("M 28 -14 L 60 -30 L 48 -2 Z M 8 62 L 20 56 L 16 72 Z"),
       {0, 0.06F}},
  }};
  return all[dragons::power_of(kind)];
}

struct Livery {
  Colour top;
  Colour bottom;
  Colour outline;
  Colour ink;
};

constexpr std::array<Livery, 2> liveries{{
    {rgb(0xFFF0B8), rgb(0xF59A23), rgb(0x2B1402), rgb(0x2B1402)},
    {rgb(0x3FB8FF), rgb(0x1450D0), rgb(0xF0FCFF), rgb(0xFFFFFF)},
}};

}  // namespace

void draw_piece(Seat seat, dragons::Kind kind, Point middle, float radius, float opacity) {
  const Art& art = art_of(kind);
  const Livery& livery = liveries[seat];
  const Colour ink = faded(livery.ink, opacity);
  if (kind == dragons::Kind::spore)
    draw_glow(middle, radius * 1.9F, faded(colour_of(seat), 0.6F * opacity));
  art.body.fill(middle + Point{0, radius * 0.14F}, radius * 1.06F, faded(rgb(0), 0.5F * opacity));
  art.body.fill(middle, radius, faded(livery.top, opacity), faded(livery.bottom, opacity));
  art.body.stroke(middle, radius, faded(livery.outline, opacity), std::max(radius * 0.06F, 1.1F));
  if (radius >= 16) art.marks.fill(middle, radius, faded(livery.outline, opacity));

  if (kind == dragons::Kind::spore) {
    canvas().AddCircle(middle, radius * 0.38F, ink, 0, std::max(radius * 0.08F, 1.0F));
    canvas().AddCircleFilled(middle, radius * 0.19F, ink);
  } else if (radius >= 7.5F) {
    draw_text(std::to_string(dragons::power_of(kind)), middle + art.number * radius,
              std::max(radius * 0.86F, radius < 10 ? 12.0F : 13.0F), ink);
  }
}

}  // namespace retro::ui::dragons_table

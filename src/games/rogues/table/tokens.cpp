// Instruction tokens, upgrade badges and signs.

#include "games/rogues/rules/words.hpp"
#include "games/rogues/table/look.hpp"

namespace retro::ui::rogues_table {

void draw_stripes(Rect box, Colour ground, Colour stripe, float width) {
  canvas().PushClipRect(box.min(), box.max(), true);
  canvas().AddRectFilled(box.min(), box.max(), ground);
  for (int band = 0; real(band) * 2 * width < box.w + box.h; ++band) {
    const float x = box.x + real(band) * 2 * width;
    canvas().AddQuadFilled({x, box.y}, {x + width, box.y}, {x + width - box.h, box.y + box.h},
                           {x - box.h, box.y + box.h}, stripe);
  }
  canvas().PopClipRect();
}

void draw_glyph(Instruction instruction, Point at, float radius, Colour colour) {
  static const std::array glyphs{
      Shape{"M 60 90 L 60 20 Q 60 -30 10 -30 L -75 -30 M -25 -85 L -80 -30 L -25 25"},
      Shape{"M -60 90 L -60 20 Q -60 -30 -10 -30 L 75 -30 M 25 -85 L 80 -30 L 25 25"},
      Shape{"M -75 30 L 0 -35 L 75 30"},
      Shape{"M -75 -5 L 0 -70 L 75 -5 M -75 70 L 0 5 L 75 70"},
      Shape{"M -75 -40 L 0 -100 L 75 -40 M -75 25 L 0 -35 L 75 25 M -75 90 L 0 30 L 75 90"},
      Shape{"M -75 5 L 0 70 L 75 5 M -75 -70 L 0 -5 L 75 -70"},
      Shape{"M 70 85 L 70 -20 C 70 -110 -45 -110 -45 -20 L -45 75 M -95 25 L -45 80 L 5 25"},
      Shape{"M 0 90 L 0 -90 M -35 -55 L 0 -95 L 35 -55 M -100 15 L 100 15 M -65 -20 L -105 15 L "
            "-65 50 M 65 -20 L 105 15 L 65 50"},
      Shape{"M 0 -95 L 0 25 M -38 -15 L 0 30 L 38 -15 M -85 -10 C -85 125 85 125 85 -10"},
      Shape{"M 0 45 L 0 -90 M -42 -45 L 0 -95 L 42 -45 M -85 35 Q 0 135 85 35"},
      Shape{"M -50 -50 L 50 -50 L 50 50 L -50 50 Z M 0 -100 L 0 -50 M 0 50 L 0 100 M -100 0 L -50 "
            "0 M 50 0 L 100 0"},
  };
  glyphs[static_cast<std::size_t>(instruction)].stroke(at, radius, colour,
                                                       std::max(radius * 0.24F, 1.2F));
}

void draw_token(const Stage& stage, Rect box, Instruction instruction, float opacity) {
  static constexpr std::array<std::array<Colour, 2>, 4> stripes{{{chalk, chalk},
                                                                 {hazard, soot},
                                                                 {rgb(0xE5323F), theme::ink},
                                                                 {rgb(0x2E7BFF), rgb(0xBFDAFF)}}};
  const auto dimmed = [&](Colour colour) { return blended(iron, colour, opacity); };
  canvas().AddRectFilled(box.min(), box.max(), dimmed(rgb(0xE8ECF2)), box.h > 24 ? 6 : 2);
  const auto& [ground, stripe] = stripes[static_cast<std::size_t>(stripes_of(instruction))];
  stage.explain(box, name_of(instruction),
                Phrase{"rogues.card." + std::string{id_of(instruction)}});
  const Rect band = box.cut_top(std::max(box.h * 0.14F, 2.5F));
  if (ground != chalk) {
    draw_stripes(band.inset(box.h > 24 ? 3 : 0, 0), dimmed(ground), dimmed(stripe), band.h);
  }
  const std::string name = stage.say(name_of(instruction));
  if (box.h > 34 && box.w > 62 && box.w > text_width(name, theme::small_text) + 2)
    draw_text(name, box.cut_bottom(14).middle() - Point{0, 1}, theme::small_text, soot);
  draw_glyph(instruction, box.middle(), std::min(box.w, box.h) * 0.37F, soot);
}

void draw_sign(Sign sign, Point at, float radius, Colour colour, float quarters) {
  static const std::array signs{
      Shape{"M -95 85 L -60 80 L 55 -60 C 20 -110 -25 -85 -35 -55"},
      Shape{"M 0 -85 L 95 80 L -95 80 Z M 0 -25 L 0 25 M 0 42 L 0 60"},
      Shape{"M -80 5 L -25 60 L 85 -60"},
      Shape{"M -75 35 L 0 -40 L 75 35"},
      Shape::mirrored("M 0 -100 L 26 -26 L 100 0 L 26 26 L 0 100"),
      Shape{"M -100 0 Q 0 -120 100 0 Q 0 120 -100 0 Z M 0 -22 L 22 0 L 0 22 L -22 0 Z"},
  };
  const Turning turning{at, quarters * pi / 2};
  const Shape& shape = signs[static_cast<std::size_t>(sign)];
  if (sign == Sign::burst) {
    shape.fill(at, radius, colour);
  } else {
    shape.stroke(at, radius, colour, std::max(radius * 0.2F, 1.8F));
  }
}

void draw_upgrade(const State& state, int card, Point at, float radius) {
  static const std::array emblems{
      Shape{"M -80 0 L 80 0 M 0 -80 L 0 80"},
      Shape{"M -60 -90 L -60 60 L 90 60 M 0 -30 L 70 -30 L 70 25 L 0 25 Z"},
      Shape{"M 30 -100 L -55 15 L 55 -15 L -30 100"},
      Shape{"M 0 95 L 0 -20 M -70 -85 L 0 -15 L 70 -85"},
      Shape{"M 0 -90 L 75 -60 Q 75 55 0 95 Q -75 55 -75 -60 Z"},
      Shape{"M 20 -95 L 20 -5 C 90 60 -20 130 -65 35"},
      Shape{"M -85 -65 L 85 -65 L 85 65 L -85 65 Z M -85 0 L 85 0 M 0 -65 L 0 0"},
      Shape{"M 0 -100 L 0 100 M -90 0 Q 0 -80 90 0 Q 0 80 -90 0 Z"},
      Shape{"M 0 -95 L 0 85 M -45 -50 L 45 -50 M -85 15 Q 0 150 85 15"},
  };
  canvas().AddCircleFilled(at, radius, theme::go);
  emblems[static_cast<std::size_t>(state.content().upgrades[card].perk)].stroke(
      at, radius * 0.62F, soot, std::max(radius * 0.16F, 1.3F));
}

}  // namespace retro::ui::rogues_table

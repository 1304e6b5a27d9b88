// Instruction tokens, upgrade badges and signs.

#include "games/rogues/rules/words.hpp"
#include "games/rogues/table/look.hpp"
#include "ui/pictures.hpp"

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

void draw_instruction(Instruction instruction, Point at, float radius, Colour colour) {
  draw_glyph(std::string{"instruction-"}.append(id_of(instruction)), at, radius, colour);
}

void draw_token(const Stage& stage, Rect box, Instruction instruction, float opacity) {
  const OwnColours art;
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
  draw_instruction(instruction, box.middle(), std::min(box.w, box.h) * 0.37F, soot);
}

void draw_sign(Sign sign, Point at, float radius, Colour colour, float quarters) {
  static constexpr std::array pictures{"sign-pry-bar", "sign-warning", "icon-tick",
                                       "sign-chevron", "sign-burst",   "sign-eye"};
  const Turning turning{at, quarters * pi / 2};
  draw_glyph(pictures[static_cast<int>(sign)], at, radius, colour);
}

void draw_upgrade(const State& state, int card, Point at, float radius) {
  draw_picture(upgrade_picture(state, card), at, radius * 2.1F);
}

}  // namespace retro::ui::rogues_table

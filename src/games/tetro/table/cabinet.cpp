#include "games/tetro/table/cabinet.hpp"

namespace retro::ui::tetro_table {
namespace {

constexpr Colour body = rgb(0x24124A);
constexpr Colour body_shade = rgb(0x120A2B);

void shade(Rect box, Colour top, Colour bottom) {
  canvas().AddRectFilledMultiColor(box.min(), box.max(), top, top, bottom, bottom);
}

void draw_tube(Rect box, float rounding, Colour colour) {
  canvas().AddRect(box.min(), box.max(), faded(colour, 0.12F), rounding, 0, 9);
  canvas().AddRect(box.min(), box.max(), faded(colour, 0.25F), rounding, 0, 4.5F);
  canvas().AddRect(box.min(), box.max(), colour, rounding, 0, 1.5F);
}

/// A floor of light that runs to the horizon.
void draw_hall(Rect screen) {
  const float horizon = screen.y + screen.h * 0.68F;
  const float depth = screen.max().y - horizon;
  shade({screen.x, screen.y, screen.w, horizon - screen.y}, theme::night, rgb(0x1C0D3A));
  const Colour line = faded(neon, 0.17F);
  for (int step = 0; step < 8; ++step) {
    const float y = horizon + depth * real(step * step) / 49;
    canvas().AddLine({screen.x, y}, {screen.max().x, y}, line);
  }
  for (int step = -16; step <= 16; ++step) {
    canvas().AddLine({screen.middle().x + real(step) * screen.w / 32, horizon},
                     {screen.middle().x + real(step) * screen.w / 9, screen.max().y}, line);
  }
}

void draw_sign(const Stage& stage, Rect box) {
  const OwnColours art;
  canvas().AddRectFilled(box.min(), box.max(), rgb(0x3A0F55), 10);
  draw_tube(box, 10, neon);
  std::string title = stage.say("tetro.title");
  for (char& letter : title) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  const float size = legible(std::min(box.h * 0.66F, box.w / 9.5F));
  draw_text(title, box.middle() + Point{2, 2}, size, neon);
  draw_text(title, box.middle(), size, rgb(0xFFF3B8));
  const float reach = (box.w + text_width(title, size)) / 4;
  for (const float side : {-reach, reach})
    draw_meeple(box.middle() + Point{side, 0}, box.h * 0.28F, Mood::safe, 0);
}

void draw_body(const Layout& layout) {
  const Rect box = layout.cabinet;
  canvas().AddRectFilled(box.min(), box.max(), body, 22);
  // The control deck juts out towards the player.
  const float top = layout.prompt.y - 4;
  const Rect deck{box.x - 8, top, box.w + 16, box.max().y - top};
  draw_tube(box, 22, faded(neon, 0.8F));
  for (int stripe = 0; stripe < card_shapes; ++stripe) {
    const Rect lamp =
        Rect{0, layout.bezel.y, 6, layout.bezel.h}.row(stripe, card_shapes).inset(0, 5);
    for (const float x : {box.x + 11, box.max().x - 17}) {
      canvas().AddRectFilled({x, lamp.y}, {x + lamp.w, lamp.y + lamp.h},
                             faded(colour_of_shape(stripe), 0.55F), 3);
    }
  }
  canvas().AddRectFilled(deck.min(), deck.max(), body_shade, 16);
  draw_tube(deck, 16, faded(cyan, 0.8F));
}

void draw_readout(Rect box, const std::string& label, const std::string& value, Colour colour) {
  const bool is_tight = box.h < 40;
  draw_text(label, {box.middle().x, box.y + (is_tight ? 9.0F : 11.0F)}, theme::small_text,
            theme::muted);
  draw_text(value, {box.middle().x, box.max().y - (is_tight ? 12.0F : 15.0F)}, is_tight ? 18 : 22,
            colour);
}

}  // namespace

void draw_cabinet(const Stage& stage, const Layout& layout, Colour player) {
  if (layout.is_upright) {
    shade(layout.cabinet, body, body_shade);
  } else {
    draw_hall(stage.screen);
    draw_body(layout);
  }
  if (layout.sign.h > 0) draw_sign(stage, layout.sign);
  const OwnColours art;
  canvas().AddRectFilled(layout.bezel.min(), layout.bezel.max(), rgb(0x030310), 10);
  draw_tube(layout.bezel, 10, player);
}

Point draw_scoreboard(Stage& stage, Rect box, const Tally& tally) {
  using std::to_string;
  draw_panel(box, glass, faded(neon, 0.7F));
  const bool is_narrow = box.w < 290;
  Rect rest = box.inset(is_narrow ? 5 : 8, 0);
  const Rect score = rest.cut_right(is_narrow ? 58 : 64);
  const Rect coins = rest.cut_right(is_narrow ? 48 : 62);
  const Rect round = rest.cut_right(is_narrow ? 58 : 68);
  canvas().AddCircleFilled(rest.cut_left(12, 6).middle(), 5, colour_of_seat(tally.seat));
  stage.spots.push_back({"name." + to_string(tally.seat), Rect::around(rest.middle(), rest.w, 24)});
  draw_readout(round, stage.say("tetro.table.round"),
               to_string(tally.round) + "/" + to_string(tally.rounds), cyan);
  draw_readout(coins, stage.say("tetro.pad.coins"), "    " + to_string(tally.coins), golden);
  const Point purse{coins.middle().x - (tally.coins > 9 ? 15.0F : 10.0F),
                    coins.max().y - (box.h < 40 ? 12.0F : 15.0F)};
  draw_coin(purse, 7);
  draw_readout(score, stage.say("tetro.table.score"), to_string(tally.score), white);
  if (tally.change != 0) draw_points({score.max().x - 6, purse.y}, theme::small_text, tally.change);
  return purse;
}

}  // namespace retro::ui::tetro_table

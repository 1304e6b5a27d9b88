// The Bots from above. Every outline points north, and no two are alike.

#include "games/rogues/table/look.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::rogues_table {
namespace {

const Shape& retro_outline(int type) {
  static const std::array outlines{
      Shape::mirrored(
          "M 0 -96 L 74 -72 L 74 -54 L 30 -54 L 30 -40 L 80 -40 L 80 80 L 42 80 L 42 62 L 0 62"),
      Shape::mirrored("M 0 -104 L 16 -104 L 16 -52 C 52 -44 72 -16 72 16 C 72 58 40 84 0 84"),
      Shape::mirrored("M 0 -50 L 18 -48 L 40 -98 L 56 -90 L 38 -32 C 58 -6 50 46 0 78"),
  };
  return outlines[type % outlines.size()];
}

struct Model {
  Shape outline;
  Colour colour;
};

/// In the order of the content's types.
const Model& rogue_model(int type) {
  static const std::array<Model, 8> models{{
      {Shape::mirrored("M 0 -98 L 72 80 L 0 50"), rgb(0xFFB04A)},
      {Shape::mirrored("M 0 -104 L 26 -48 L 70 -56 L 54 -12 L 88 20 L 46 34 L 50 78 L 0 58"),
       rgb(0xF2E94E)},
      {Shape::mirrored("M 0 -104 L 11 -94 L 14 -36 L 84 26 L 84 52 L 28 44 L 28 84 L 0 84"),
       rgb(0xFF5A66)},
      {Shape::mirrored("M 0 -96 L 16 -90 L 16 -46 L 34 -46 L 54 -80 L 82 -62 L 60 -18 L 60 58 Q 60 "
                       "82 36 82 L 0 82"),
       rgb(0xFF7F3F)},
      {Shape::mirrored(
           "M 0 -36 L 36 -36 L 42 -62 L 18 -96 L 64 -84 L 86 -32 L 56 20 L 48 80 L 0 80"),
       rgb(0xE0B48C)},
      {Shape::mirrored("M 0 -96 L 44 -24 L 64 -24 L 64 -44 L 88 -44 L 88 46 L 64 46 L 64 20 L 46 "
                       "20 L 28 74 L 0 74"),
       rgb(0xFF7AD9)},
      {Shape::mirrored("M 0 -112 L 30 -60 L 82 -90 L 98 30 L 58 96 L 0 96"), rgb(0xE23B8E)},
      {Shape::mirrored("M 0 -74 C 30 -62 54 -10 54 20 C 54 52 30 68 0 68"), rgb(0xFFE9B8)},
  }};
  return models[type % models.size()];
}

void draw_bot(const Shape& outline, Colour colour, const Pose& pose) {
  const auto& [at, radius, quarters, opacity, is_stunned] = pose;
  const Colour body = is_stunned ? blended(colour, steel, 0.6F) : colour;
  {
    const Turning turning{at, quarters * pi / 2};
    outline.stroke(at, radius, faded(soot, opacity), std::max(radius * 0.2F, 2.0F));
    outline.fill(at, radius, faded(blended(body, theme::ink, 0.25F), opacity),
                 faded(blended(body, soot, 0.25F), opacity));
    static const Shape nose = Shape::mirrored("M 0 -38 L 30 34 L 0 16");
    nose.fill(at, radius, faded(soot, opacity));
  }
  for (int spark = 0; spark < 3 && is_stunned; ++spark) {
    const Point offset{real(spark - 1) * 0.62F, spark == 1 ? -0.78F : -0.5F};
    draw_sign(Sign::burst, at + offset * radius, radius * 0.32F, faded(theme::ink, opacity));
  }
}

}  // namespace

Colour colour_of_seat(Seat seat) {
  return seat == spectator ? chalk : colour_in(Rogues::info(), seat);
}

Colour colour_of_rogue(int type) { return rogue_model(type).colour; }

Colour colour_of(const State& state, PieceId piece) {
  if (state.content().is_crate(piece)) return chalk;
  return is_retro(piece) ? colour_of_seat(piece) : colour_of_rogue(state.content().types[piece]);
}

void draw_retro(int type, Colour colour, const Pose& pose) {
  draw_bot(retro_outline(type), colour, pose);
}

void draw_rogue(int type, const Pose& pose) {
  draw_bot(rogue_model(type).outline, colour_of_rogue(type), pose);
}

void draw_crate(const Pose& pose) {
  const Rect box = Rect::around(pose.at, pose.radius * 1.6F, pose.radius * 1.6F);
  const Colour plank = faded(rgb(0x5A3A1C), pose.opacity);
  const float line = std::max(pose.radius * 0.16F, 1.0F);
  canvas().AddRectFilled(box.min(), box.max(), faded(rgb(0xB07C42), pose.opacity), 2);
  canvas().AddLine(box.min(), box.max() - Point{1, 1}, plank, line);
  canvas().AddLine({box.x + box.w - 1, box.y}, {box.x, box.y + box.h - 1}, plank, line);
  canvas().AddRect(box.min(), box.max(), plank, 2, 0, line);
}

void draw_seat_number(Seat seat, Point at) {
  canvas().AddCircleFilled(at, 6.5F, colour_of_seat(seat));
  draw_text(std::to_string(seat + 1), at, theme::small_text, soot);
}

void draw_piece(const State& state, PieceId piece, const Pose& pose) {
  if (state.content().is_crate(piece)) {
    draw_crate(pose);
  } else if (is_retro(piece)) {
    // A ring tells a Retro from a Rogue, whatever the eye makes of their colours.
    const Colour colour = faded(colour_of_seat(piece), pose.opacity);
    canvas().AddCircleFilled(pose.at, pose.radius * 1.1F, faded(colour, 0.22F));
    canvas().AddCircle(pose.at, pose.radius * 1.1F, colour, 0, 1.5F);
    const Point ahead{std::sin(pose.quarters * pi / 2), -std::cos(pose.quarters * pi / 2)};
    draw_sign(Sign::chevron, pose.at + ahead * (pose.radius * 1.38F), pose.radius * 0.42F, colour,
              pose.quarters);
    draw_retro(state.crews[piece].retro, colour_of_seat(piece), pose);
    if (state.seats() > 1)
      draw_seat_number(piece, pose.at + Point{-1, 1} * (pose.radius * 0.6F + 3));
  } else {
    draw_rogue(state.content().types[piece], pose);
  }
}

void draw_ghost(const State& state, PieceId piece, const Pose& pose) {
  const Colour colour = colour_of(state, piece);
  if (state.content().is_crate(piece)) {
    const Rect box = Rect::around(pose.at, pose.radius * 1.5F, pose.radius * 1.5F);
    canvas().AddRect(box.min(), box.max(), colour, 2, 0, 1.5F);
    return;
  }
  const Shape& outline = is_retro(piece) ? retro_outline(state.crews[piece].retro)
                                         : rogue_model(state.content().types[piece]).outline;
  const Turning turning{pose.at, pose.quarters * pi / 2};
  outline.fill(pose.at, pose.radius, faded(soot, 0.6F));
  outline.stroke(pose.at, pose.radius, faded(colour, pose.opacity), is_retro(piece) ? 2.2F : 1.3F);
}

}  // namespace retro::ui::rogues_table

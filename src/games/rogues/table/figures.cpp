// The Bots from above. Every picture points north, and no two are alike.

#include "games/rogues/table/look.hpp"
#include "ui/pictures.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::rogues_table {
namespace {

/// A picture has a little room around its subject.
constexpr float side_to_radius = 2.3F;

const char* retro_picture(int type) {
  static constexpr std::array pictures{"treadbot", "shotbot", "nanobot"};
  return pictures[type % pictures.size()];
}

struct Model {
  const char* picture;
  Colour colour;
};

/// In the order of the content's types.
const Model& rogue_model(int type) {
  static constexpr std::array<Model, 8> models{{{"servobot", rgb(0xFFB04A)},
                                                {"hazbot", rgb(0xF2E94E)},
                                                {"lasbot", rgb(0xFF5A66)},
                                                {"grillbot", rgb(0xFF7F3F)},
                                                {"visebot", rgb(0x7F9FFF)},
                                                {"progbot", rgb(0xFF7AD9)},
                                                {"bossbot", rgb(0xC470FF)},
                                                {"minionbot", rgb(0xBCD23C)}}};
  return models[type % models.size()];
}

void draw_bot(const char* picture, Colour livery, const Pose& pose) {
  const auto& [at, radius, quarters, opacity, is_stunned] = pose;
  {
    const Turning turning{at, quarters * pi / 2};
    draw_picture(picture, at, radius * side_to_radius,
                 {livery, faded(is_stunned ? rgb(0x80848E) : rgb(0xFFFFFF), opacity)});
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
  draw_bot(retro_picture(type), colour, pose);
}

void draw_rogue(int type, const Pose& pose) { draw_bot(rogue_model(type).picture, 0, pose); }

void draw_crate(const Pose& pose) {
  draw_picture("crate", pose.at, pose.radius * side_to_radius,
               {.light = faded(rgb(0xFFFFFF), pose.opacity)});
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
  // Only an arrow, so that a forecast is never taken for a Bot.
  const Turning turning{pose.at, pose.quarters * pi / 2};
  const auto trace = [&] {
    for (const Point corner :
         {Point{0, -0.85F}, Point{0.65F, 0.7F}, Point{0, 0.35F}, Point{-0.65F, 0.7F}})
      canvas().PathLineTo(pose.at + corner * pose.radius);
  };
  trace();
  canvas().PathFillConcave(faded(soot, 0.6F));
  trace();
  canvas().PathStroke(faded(colour, pose.opacity), ImDrawFlags_Closed,
                      is_retro(piece) ? 2.2F : 1.3F);
}

}  // namespace retro::ui::rogues_table

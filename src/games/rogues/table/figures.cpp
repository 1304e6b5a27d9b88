// The Bots from above. Every picture points north, and no two are alike.

#include "games/rogues/rules/words.hpp"
#include "games/rogues/table/look.hpp"
#include "ui/pictures.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::rogues_table {
namespace {

/// A picture has a little room around its subject.
constexpr float side_to_radius = 2.3F;

/// A Bot has more pictures for its treads in motion, and for its underside.
std::string picture_in(const std::string& name, const Pose& pose, bool shows_underside) {
  constexpr float cleats_a_square = 6;
  const bool has_rolling = has_picture(name + "-rolling");
  // These two are never stunned.
  const bool has_underside =
      !name.ends_with("bossbot") && !name.ends_with("nanobot") && has_picture(name + "-stunned");
  if (shows_underside && has_underside) return name + "-stunned";
  const bool is_between_cleats = static_cast<int>(pose.travel * cleats_a_square) % 2 == 1;
  return is_between_cleats && has_rolling ? name + "-rolling" : name;
}

void draw_figure(const std::string& name, Colour livery, const Pose& pose) {
  const OwnColours art;
  const float side = pose.radius * side_to_radius;
  const Colour light = faded(blended(rgb(0xFFFFFF), rgb(0x8C3010), pose.depth), pose.opacity);
  draw_glow(pose.at + Point{0.1F, 0.16F} * pose.radius, pose.radius * 1.4F,
            faded(rgb(0), 0.8F * pose.opacity));
  const Turning turning{pose.at, pose.quarters * pi / 2};
  const Flipping flipping{pose.at, pose.roll};
  draw_picture(name == "crate" ? name : picture_in(name, pose, flipping.shows_other_side()),
               pose.at, side, {livery, light});
}

}  // namespace

Colour colour_of_seat(Seat seat) {
  return seat == spectator ? chalk : colour_in(Rogues::info(), seat);
}

Colour colour_of_rogue(const Content& content, int type) {
  static constexpr std::array colours{rgb(0xFFB04A), rgb(0xF2E94E), rgb(0xFF5A66), rgb(0xFF7F3F),
                                      rgb(0x7F9FFF), rgb(0xFF7AD9), rgb(0xC470FF), rgb(0xBCD23C)};
  return colours[look_of_rogue(content, type)];
}

Colour colour_of(const State& state, PieceId piece) {
  if (state.content().is_crate(piece)) return chalk;
  return is_retro(piece) ? colour_of_seat(piece)
                         : colour_of_rogue(state.content(), state.content().types[piece]);
}

void draw_retro(const Content& content, int type, Colour colour, const Pose& pose) {
  draw_figure(retro_picture(content, type), colour, pose);
}

void draw_rogue(const Content& content, int type, const Pose& pose) {
  draw_figure(rogue_picture(content, type), 0, pose);
}

void draw_crate(const Pose& pose) { draw_figure("crate", 0, pose); }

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
    draw_retro(state.content(), state.crews[piece].retro, colour_of_seat(piece), pose);
    if (state.seats() > 1 && pose.depth == 0)
      draw_seat_number(piece, pose.at + Point{-1, 1} * (pose.radius * 0.6F + 3));
  } else {
    draw_rogue(state.content(), state.content().types[piece], pose);
  }
  for (int spark = 0; spark < 3 && pose.roll == 1; ++spark) {
    const Point offset{real(spark - 1) * 0.7F, spark == 1 ? -0.95F : -0.7F};
    draw_sign(Sign::burst, pose.at + offset * pose.radius, pose.radius * 0.3F, hazard);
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

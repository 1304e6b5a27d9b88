#include "games/fleets/table/effects.hpp"

#include "games/fleets/rules/words.hpp"
#include "games/fleets/table/cards.hpp"

namespace retro::ui::fleets_table {
namespace {

constexpr Colour fire = rgb(0xFF8A3D);

/// The point that an arc bends towards, which is above it.
Point crest_of(Point from, Point to) {
  return mix(from, to, 0.5F) + Point{to.y - from.y, from.x - to.x} * (to.x < from.x ? -0.3F : 0.3F);
}

Point on_arc(Point from, Point to, float share) {
  const Point crest = crest_of(from, to);
  return mix(mix(from, crest, share), mix(crest, to, share), share);
}

/// Ways that are spread evenly, however many are asked for.
Point scattered(int index) {
  constexpr float golden_angle = 2.4F;
  return {std::sin(real(index) * golden_angle), std::cos(real(index) * golden_angle)};
}

void draw_fireball(Point at, float radius, float share) {
  draw_glow(at, radius * (1 + share), faded(fire, 1 - share));
  draw_glow(at, radius * 0.7F, faded(theme::ink, 1 - progress(share, 0, 0.5F)));
  canvas().AddCircle(at, radius * 1.6F * std::sqrt(share), faded(amber, 1 - share), 0, 2);
}

}  // namespace

void draw_course(Point from, Point to) {
  const int dots = static_cast<int>(distance(from, to) / 9);
  for (int dot = 2; dot < dots - 1; ++dot)
    canvas().AddCircleFilled(on_arc(from, to, real(dot) / real(dots)), 1.8F, theme::go);
}

void draw_flight(const Card& ship, Seat owner, Body from, Body to, float share) {
  const Point crest = crest_of(from.at, to.at);
  const Point behind = mix(from.at, crest, share);
  const Point ahead = mix(crest, to.at, share);
  const Point at = mix(behind, ahead, share);
  canvas().AddBezierQuadratic(from.at, behind, at, faded(colour_of_seat(owner), 0.8F * (1 - share)),
                              2.5F);
  const float heading = std::atan2(ahead.x - behind.x, behind.y - ahead.y);
  const float turn = std::remainder(heading - (owner == 0 ? 0 : pi), 2 * pi);
  const Turning turning{at, turn * (1 - progress(share, 0.85F, 1))};
  draw_ship(ship, owner, at, to.radius + 6 * std::sin(share * pi));
}

void draw_salvo(const Event& shot, Body from, Body to, float share) {
  const auto count = static_cast<int>(shot.dice.size());
  for (int die = 0; die < count; ++die) {
    const float way = progress(share, 0.4F * real(die) / real(count), 1);
    const bool hits = shot.shot().hits_with(shot.dice[die]);
    const Point end = to.at + scattered(die) * to.radius * (hits ? 0.4F : 1.6F);
    if (way <= 0) continue;
    if (shot.what == Event::What::bombarded) {
      draw_glow(on_arc(from.at, end, way * way), 10, fire);
      canvas().AddCircleFilled(on_arc(from.at, end, way * way), 3, theme::ink);
      continue;
    }
    const Point tail = mix(from.at, end, std::max(way - 0.35F, 0.0F));
    canvas().AddLine(tail, mix(from.at, end, way), faded(colour_of_seat(shot.actor.owner), 0.6F),
                     5);
    canvas().AddLine(tail, mix(from.at, end, way), theme::ink, 1.6F);
  }
}

void draw_impact(Body target, int damage, float share) {
  if (damage == 0) {
    draw_pulse(target, dim, share);
    return;
  }
  for (int hit = 0; hit < std::min(damage, 6); ++hit) {
    const float age = progress(share, 0.07F * real(hit), 0.6F + 0.07F * real(hit));
    if (age > 0) draw_fireball(target.at + scattered(hit) * target.radius * 0.4F, 16, age);
  }
  draw_badge("−" + std::to_string(damage), target.at + Point{12, -target.radius - 18 * share},
             theme::danger, space);
}

void draw_breakup(const Card& card, Seat owner, Body body, float share) {
  constexpr int cuts = 3;
  const Rect whole{0, 0, 1, 1};
  const float side = body.radius * side_to_radius;
  const Turning heading{body.at, card.kind == Kind::ship && owner == 1 ? pi : 0};
  for (int shard = 0; shard < cuts * cuts; ++shard) {
    const Rect part = whole.row(shard / cuts, cuts).column(shard % cuts, cuts, 0);
    const Point out = (part.middle() - whole.middle()) * side;
    const Point at = body.at + (out * 1.4F + scattered(shard) * 6) * std::sqrt(share);
    const Turning spin{at + out, scattered(shard).x * 3 * share};
    draw_picture(picture_of(card), at, side,
                 {card.kind == Kind::ship ? colour_of_seat(owner) : 0,
                  faded(blended(full_light, fire, share), 1 - progress(share, 0.6F, 1)), part});
  }
  draw_fireball(body.at, body.radius + 8, progress(share, 0, 0.6F));
}

void draw_unveiling(const Stage& stage, const Card& card, Seat owner, Body site, Rect map,
                    float share) {
  const Point size{104, 138};
  const Rect room = map.inset(std::min(size.x, map.w) / 2, std::min(size.y, map.h) / 2);
  const Point raised{std::clamp(site.at.x, room.x, room.max().x),
                     std::clamp(site.at.y, room.y, room.max().y)};
  const float sunk = eased(progress(share, 0.82F, 1));
  const Point at = mix(raised, site.at, sunk);
  draw_glow(at, size.y * (1 - sunk), faded(colour_of_seat(owner), 0.6F));
  if (sunk > 0) {
    draw_art(card, at, mix(size.x * 0.3F, 10, sunk), faded(full_light, 1 - sunk * sunk));
    return;
  }
  const Flipping flipping{at, eased(progress(share, 0.08F, 0.4F))};
  if (flipping.shows_other_side()) {
    draw_small_face(stage, Rect::around(at, size.x, size.y), card, false);
  } else {
    draw_picture("card-back", at, size.y * 1.04F, {colour_of_seat(owner)});
  }
}

void draw_pulse(Body site, Colour colour, float share) {
  canvas().AddCircle(site.at, site.radius + 4 + 22 * share, faded(colour, 1 - share), 0, 3);
}

}  // namespace retro::ui::fleets_table

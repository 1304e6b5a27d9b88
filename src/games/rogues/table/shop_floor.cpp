#include "games/rogues/table/shop_floor.hpp"

namespace retro::ui::rogues_table {
namespace {

constexpr float rim_in_cells = 0.8F;
using Kind = Happening::Kind;

void draw_ray(Point from, Point to, Colour colour, float width) {
  canvas().AddLine(from, to, faded(colour, 0.3F), width * 3);
  canvas().AddLine(from, to, colour, width);
  draw_glow(to, width * 5, colour);
}

}  // namespace

ShopFloor::ShopFloor(const Floor& floor, Rect room)
    : floor_(&floor),
      cell_(std::max(std::min({room.w / (real(floor.width()) + 2 * rim_in_cells),
                               room.h / (real(floor.height()) + 2 * rim_in_cells), 92.0F}),
                     4.0F)),
      rim_(cell_ * rim_in_cells),
      inner_(
          Rect::around(room.middle(), cell_ * real(floor.width()), cell_ * real(floor.height()))) {}

Point ShopFloor::middle_of(Square square) const {
  const Offset offset = floor_->offset_of(square);
  const Point at = inner_.middle() + Point{real(offset.x), real(offset.y)} * (cell_ / 2);
  return is_outside(square) ? at - way_of(floor_->door_at(square).inward) * (rim_ / 2) : at;
}

Pose ShopFloor::pose_of(const State& state, PieceId piece) const {
  const Piece& figure = state.pieces[piece];
  Pose pose{middle_of(figure.at), cell_ * 0.43F, real(figure.facing), 1, figure.is_stunned};
  if (!is_outside(figure.at)) return pose;
  pose.radius = cell_ * 0.34F;
  for (PieceId other = 0; other < most_pieces; ++other) {
    if (other == piece || state.pieces[other].at != figure.at) continue;
    pose.at +=
        way_of(turned(figure.facing, other < piece ? to_the_right : to_the_left)) * (cell_ * 0.4F);
  }
  return pose;
}

void ShopFloor::draw(const State& state) const {
  draw_rim();
  for (Square square = 0; square < floor_->size(); ++square) draw_square(state, square);
  for (const Floor::Start& start : floor_->starts()) {
    draw_sign(Sign::chevron, middle_of(start.square), cell_ * 0.2F,
              faded(theme::danger, state.round == 0 ? 0.8F : 0.1F), real(start.facing));
  }
  draw_walls();
}

void ShopFloor::draw_rim() const {
  const Rect outer = frame();
  canvas().AddRectFilled(outer.min(), outer.max(), iron, 6);
  const float band = cell_ * 0.22F;
  draw_stripes(inner_.inset(-band, -band), hazard, soot, std::max(cell_ * 0.25F, 5.0F));
  for (int door = 0; door < std::ssize(floor_->doors()); ++door) {
    const Point at = middle_of(first_outside + door);
    const Facing inward = floor_->doors()[door].inward;
    const Rect bay =
        inward % 2 == 0 ? Rect::around(at, cell_, rim_ + 1) : Rect::around(at, rim_ + 1, cell_);
    canvas().AddRectFilled(bay.min(), bay.max(), rgb(0x1B4A6B));
    draw_sign(Sign::chevron, at, cell_ * 0.24F, rgb(0x6FC8FF), real(inward));
  }
  const float size = legible(std::min(cell_ * 0.42F, 14.0F));
  const bool has_room_for_names = cell_ >= 24;
  for (Square square = 0; square < floor_->size() && has_room_for_names; ++square) {
    const std::string name = floor_->name_of(square);
    const Point at = middle_of(square);
    const float out = (cell_ + rim_ + band) / 2;
    if (square % floor_->width() == 0 && floor_->next(square, west) == nowhere) {
      draw_text(name.substr(1), at - Point{out, 0}, size, faded(chalk, 0.75F));
    }
    if (square >= floor_->size() - floor_->width() && floor_->next(square, south) == nowhere) {
      draw_text(name.substr(0, 1), at + Point{0, out}, size, faded(chalk, 0.75F));
    }
  }
}

void ShopFloor::draw_square(const State& state, Square square) const {
  const Rect box = box_of(square);
  const bool is_dark = (square % floor_->width() + square / floor_->width()) % 2 == 0;
  canvas().AddRectFilled(box.min(), box.max(), rgb(0x2A303B));
  const Rect plate = box.inset(0.6F, 0.6F);
  canvas().AddRectFilled(plate.min(), plate.max(), is_dark ? steel : rgb(0x3F4755));
  if (!floor_->pits()[square]) {
    for (const Point corner : {Point{-1, -1}, Point{1, 1}}) {
      canvas().AddCircleFilled(box.middle() + corner * (cell_ * 0.39F), cell_ * 0.028F,
                               faded(soot, 0.4F), 6);
    }
    return;
  }
  const Rect hole = box.inset(cell_ * 0.13F, cell_ * 0.13F);
  if (state.filled[square]) {
    canvas().AddRectFilled(hole.min(), hole.max(), soot, 2);
    draw_crate({box.middle(), cell_ * 0.42F, 0, 0.35F});
    return;
  }
  draw_stripes(plate, hazard, soot, cell_ * 0.17F);
  canvas().AddRectFilled(hole.min(), hole.max(), rgb(0x000000), 2);
  draw_glow(box.middle(), cell_ * 0.36F, faded(rgb(0xFF4A1C), 0.4F));
}

void ShopFloor::draw_walls() const {
  const float half = std::max(cell_ * 0.07F, 1.6F);
  for (Square square = 0; square < floor_->size(); ++square) {
    for (Facing way = north; way <= west; ++way) {
      if (floor_->next(square, way) != nowhere) continue;
      const Point at = middle_of(square) + way_of(way) * (cell_ / 2);
      const Rect wall = way % 2 == 0 ? Rect::around(at, cell_ + 2 * half, 2 * half)
                                     : Rect::around(at, 2 * half, cell_ + 2 * half);
      canvas().AddRectFilled(wall.min(), wall.max(), rgb(0xD5DBE6), 1);
    }
  }
}

void ShopFloor::draw_trail(const State& state, const Trace& trace, PieceId piece,
                           float weight) const {
  const Colour colour = faded(colour_of(state, piece), weight > 2 ? 0.9F : 0.4F);
  Point last = pose_of(state, piece).at;
  for (const Happening& happening : trace) {
    if (happening.piece != piece ||
        (happening.kind != Kind::moves && happening.kind != Kind::slides))
      continue;
    const Point next = middle_of(happening.at);
    canvas().AddLine(last, next, colour, weight);
    canvas().AddCircleFilled(next, weight * 0.9F, colour, 8);
    last = next;
  }
}

void ShopFloor::draw_effect(const Happening& happening, Point from, float age) const {
  const Point to = middle_of(happening.at);
  const float strength = std::sin(age * pi);
  const float width = cell_ * 0.09F;
  switch (happening.kind) {
    case Kind::lasers:
      draw_ray(from, mix(from, to, progress(age, 0, 0.3F)), faded(rgb(0xFF3B4E), strength), width);
      break;
    case Kind::beams:
      draw_ray(from, to, faded(rgb(0x7FE8FF), strength * 0.5F), width);
      for (int wave = 0; wave < 4; ++wave) {
        const float share = std::fmod(age * 2 + real(wave) / 4, 1.0F);
        canvas().AddCircle(mix(from, to, happening.value != 0 ? 1 - share : share), cell_ * 0.25F,
                           faded(rgb(0x7FE8FF), strength), 0, 2);
      }
      break;
    case Kind::flames:
      for (int puff = 1; puff <= 3; ++puff) {
        const float share = real(puff) / 3 * progress(age, 0, 0.4F);
        draw_glow(mix(from, to, share), cell_ * (0.2F + 0.55F * share),
                  faded(rgb(0xFF6A1F), strength));
      }
      draw_glow(to, cell_ * 0.35F * strength, faded(rgb(0xFFE680), strength));
      break;
    case Kind::shocks: {
      const Point aside = Point{to.y - from.y, from.x - to.x} * 0.22F;
      draw_line(std::array{from, mix(from, to, 0.45F) + aside, mix(from, to, 0.55F) - aside, to},
                faded(rgb(0xFFF66B), strength), width);
      break;
    }
    case Kind::signals:
    case Kind::hacks:
      canvas().AddCircle(
          mix(from, to, age), cell_ * (0.15F + 0.4F * age),
          faded(happening.kind == Kind::hacks ? rgb(0x5FA0FF) : rgb(0xFF7AD9), strength), 0, 3);
      break;
    case Kind::shoves:
      draw_sign(Sign::burst, mix(from, to, 0.55F), cell_ * 0.35F * strength, hazard, 0.5F);
      break;
    case Kind::stunned:
    case Kind::wrecked:
    case Kind::opened:
      draw_glow(to, cell_ * 0.9F, faded(theme::danger, strength));
      draw_sign(Sign::burst, to, cell_ * 0.6F * strength, theme::ink, age);
      break;
    case Kind::unharmed:
    case Kind::rescued:
      canvas().AddCircle(to, cell_ * (0.45F + 0.2F * age), faded(theme::go, strength), 0, 3);
      break;
    case Kind::falls:
    case Kind::fills:
      canvas().AddCircle(to, cell_ * (0.3F + 0.9F * age), faded(hazard, 1 - age), 0, 3);
      break;
    default:
      break;
  }
}

}  // namespace retro::ui::rogues_table

#include "games/rogues/table/shop_floor.hpp"
#include "ui/pictures.hpp"

namespace retro::ui::rogues_table {
namespace {

constexpr float rim_in_cells = 0.8F;
using Kind = Happening::Kind;

}  // namespace

ShopFloor::ShopFloor(const Floor& floor, Rect room)
    : floor_(&floor),
      cell_(std::max(std::min({room.w / (real(floor.width()) + 2 * rim_in_cells),
                               room.h / (real(floor.height()) + 2 * rim_in_cells), 92.0F}),
                     4.0F)),
      rim_(cell_ * rim_in_cells),
      inner_(
          Rect::around(room.middle(), cell_ * real(floor.width()), cell_ * real(floor.height()))),
      window_(frame()) {}

ShopFloor ShopFloor::magnified(Rect room, float times, Point focus) const {
  ShopFloor larger = *this;
  larger.cell_ *= times;
  larger.rim_ *= times;
  const Point middle = room.middle() - (focus - inner_.middle()) * times;
  larger.inner_ = Rect::around(middle, inner_.w * times, inner_.h * times);
  larger.window_ = room;
  return larger;
}

Point ShopFloor::middle_of(Square square) const {
  const Offset offset = floor_->offset_of(square);
  const Point at = inner_.middle() + Point{real(offset.x), real(offset.y)} * (cell_ / 2);
  return is_outside(square) ? at - way_of(floor_->door_at(square).inward) * (rim_ / 2) : at;
}

Pose ShopFloor::pose_of(const State& state, PieceId piece) const {
  const Piece& figure = state.pieces[piece];
  Pose pose{middle_of(figure.at), cell_ * 0.43F, real(figure.facing), 1,
            figure.is_stunned ? 1.0F : 0};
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
  draw_plates();
  for (Square square = 0; square < floor_->size(); ++square) {
    if (floor_->pits()[square]) draw_pit(square, state.filled[square]);
  }
  for (const Floor::Start& start : floor_->starts()) {
    if (state.round == 0)
      draw_sign(Sign::chevron, middle_of(start.square), cell_ * 0.2F, theme::danger,
                real(start.facing));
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
    const Turning turning{at, real(floor_->doors()[door].inward) * pi / 2};
    draw_picture("door", at, cell_ * 1.04F);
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

void ShopFloor::draw_plates() const {
  static constexpr std::array pictures{"plate", "plate-ribbed", "plate-vent"};
  canvas().AddRectFilled(inner_.min(), inner_.max(), steel);
  // One picture after another, since each change of texture is a call to the graphics card.
  for (int kind = 0; kind < std::ssize(pictures); ++kind) {
    if (!has_picture(pictures[kind])) continue;
    FastRandom wear{5};
    for (Square square = 0; square < floor_->size(); ++square) {
      const bool is_ribbed = (square % floor_->width() + square / floor_->width()) % 2 == 0;
      const bool is_vent = wear.below(9) == 0;
      if (kind != (is_ribbed ? 1 + static_cast<int>(is_vent) : 0)) continue;
      // The lamps hang over the middle of the floor.
      const float shade =
          distance(middle_of(square), inner_.middle()) / length({inner_.w, inner_.h});
      draw_picture(pictures[kind], middle_of(square), cell_,
                   {.light = blended(rgb(0xFFFAF0), rgb(0x6C7CA0), shade * shade * 3)});
    }
  }
}

void ShopFloor::draw_pit(Square square, bool is_filled) const {
  const Point middle = middle_of(square);
  draw_picture("pit", middle, cell_, {.light = is_filled ? rgb(0x50545C) : rgb(0xFFFFFF)});
  if (is_filled) {
    draw_picture("crate", middle, cell_ * 1.06F, {.light = rgb(0x7C7C84)});
  } else {
    draw_glow(middle, cell_ * 0.95F, faded(rgb(0xFF6A1C), 0.2F));
  }
}

void ShopFloor::draw_walls() const {
  for (Square square = 0; square < floor_->size(); ++square) {
    for (Facing way = north; way <= west; ++way) {
      if (floor_->next(square, way) != nowhere) continue;
      const Point at = middle_of(square) + way_of(way) * (cell_ / 2);
      const Turning turning{at, way % 2 == 0 ? 0 : -pi / 2};
      draw_picture("wall", at, cell_ * 1.16F);
    }
  }
}

void ShopFloor::draw_trail(const State& state, const Trace& trace, PieceId piece,
                           float weight) const {
  const Colour colour = faded(colour_of(state, piece), weight > 2 ? 0.9F : 0.65F);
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

}  // namespace retro::ui::rogues_table

#include "games/tetro/table/drops.hpp"

namespace retro::ui::tetro_table {
namespace {

constexpr float fall_time = 240;
constexpr float flash_time = 180;
constexpr float effect_time = 680;

using Kind = Effect::Kind;

bool pays_coins(const Effect& effect) {
  return effect.kind == Kind::symbol || effect.kind == Kind::half_row ||
         effect.kind == Kind::pink_gift;
}

void draw_effect(const Effect& effect, Point at, float cell, Point purse, float share) {
  const float opacity = 1 - progress(share, 0.7F, 1);
  const Point risen = at - Point{0, cell * eased(share)};
  if (pays_coins(effect)) {
    for (int coin = 0; coin < effect.points; ++coin) {
      const float way = eased(progress(share, 0.15F + 0.08F * real(coin), 1));
      const Point hop{0, -cell * 0.7F * std::sin(pi * std::min(share * 2, 1.0F))};
      const Point place = mix(at, purse, way) + hop;
      draw_glow(place, cell * 0.7F, faded(golden, 0.5F));
      draw_coin(place, cell * mix(0.36F, 0.24F, way), share * 4);
    }
  } else if (effect.kind == Kind::meeple) {
    const Point sway{cell * 0.2F * std::sin(share * 5 * pi), -cell * 0.8F * share};
    draw_glow(risen + sway, cell, faded(glass, opacity));
    draw_meeple(risen + sway, cell * mix(0.46F, 0.7F, share),
                share < 0.35F ? Mood::afraid : Mood::dazed, 0, opacity);
    draw_points(at, cell * 0.42F, effect.points, opacity);
  } else if (effect.kind == Kind::gift) {
    draw_gift(risen, cell * mix(0.36F, 0.6F, share), opacity);
  } else {
    if (effect.kind == Kind::gold) draw_glow(at, cell * (1 + share), faded(golden, opacity * 0.7F));
    if (effect.kind == Kind::trap) draw_trap(at, cell * mix(0.36F, 0.7F, share), opacity);
    if (effect.points != 0) draw_points(risen, cell * 0.42F, effect.points, opacity);
  }
}

}  // namespace

double Drops::start(const std::vector<Event>& events, double now) {
  double longest = 0;
  for (const Event& event : events) {
    if (event.move.kind != Move::Kind::drop) continue;
    // A piece and a pink square that are revealed together fall one after the other.
    const bool follows =
        !drops_.empty() && drops_.back().seat == event.seat && drops_.back().start == now;
    const double delay = follows ? fall_time : 0;
    drops_.push_back({event.seat, event.move, event.effects, now + delay});
    longest = std::max(
        longest, delay + fall_time + (drops_.back().effects.empty() ? flash_time : effect_time));
  }
  return longest;
}

void Drops::advance(Stage& stage) {
  now_ = stage.now;
  std::erase_if(drops_, [&](const Drop& drop) {
    return age_of(drop) >= fall_time + (drop.effects.empty() ? flash_time : effect_time);
  });
  if (!drops_.empty()) stage.redraw_in(0);
}

Board Drops::as_seen(Seat seat, Board board) const {
  for (const Drop& drop : drops_) {
    if (drop.seat != seat) continue;
    for (const Effect& effect : drop.effects) {
      if (pays_coins(effect)) board.coins = std::max(board.coins - effect.points, 0);
    }
    if (age_of(drop) >= fall_time) continue;
    board.by_shape[drop.move.item] -= drop.move.squares;
    board.covered -= drop.move.squares;
  }
  return board;
}

Squares Drops::awaited(Seat seat) const {
  Squares squares;
  for (const Drop& drop : drops_) {
    if (drop.seat == seat && age_of(drop) < fall_time) squares |= drop.move.squares;
  }
  return squares;
}

void Drops::draw_falling(const Grid& grid, Seat seat) const {
  canvas().PushClipRect(grid.box.min(), grid.box.max(), true);
  for (const Drop& drop : drops_) {
    if (drop.seat != seat) continue;
    const float age = age_of(drop);
    if (age >= fall_time) {
      tint(grid, drop.move.squares,
           faded(white, 0.7F * (1 - progress(age, fall_time, fall_time + flash_time))));
      continue;
    }
    const Placed placed = placed_on(*grid.sheet, drop.move.squares);
    const Point rest = grid.corner_of(placed.column, placed.row);
    const float share = progress(age, 0, fall_time);
    draw_piece(drop.move.item, placed.form, {rest.x, mix(grid.box.y, rest.y, share * share)},
               grid.cell);
  }
  canvas().PopClipRect();
}

void Drops::draw_effects(const Grid& grid, Seat seat, Point purse) const {
  for (const Drop& drop : drops_) {
    if (drop.seat != seat || age_of(drop) < fall_time) continue;
    const float share = progress(age_of(drop), fall_time, fall_time + effect_time);
    for (const Effect& effect : drop.effects) {
      draw_effect(effect, grid.box_of(effect.square).middle(), grid.cell, purse, share);
    }
  }
}

}  // namespace retro::ui::tetro_table

#include "games/dragons/table/pieces.hpp"

#include "games/dragons/rules/notation.hpp"
#include "ui/pictures.hpp"

namespace retro::ui::dragons_table {

void draw_piece(Seat seat, dragons::Kind kind, Point middle, float radius, float opacity) {
  const OwnColours art;
  const bool is_spore = kind == dragons::Kind::spore;
  draw_glow(middle, radius * 1.2F, faded(is_spore ? colour_of(seat) : rgb(0), 0.7F * opacity));
  draw_picture(dragons::picture_of(seat, kind), middle, 2 * radius,
               {.light = faded(rgb(0xFFFFFF), opacity)});
}

}  // namespace retro::ui::dragons_table

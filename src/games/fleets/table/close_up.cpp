#include "games/fleets/table/close_up.hpp"

#include "games/fleets/rules/notation.hpp"
#include "games/fleets/rules/words.hpp"
#include "games/fleets/table/cards.hpp"
#include "games/fleets/table/layout.hpp"
#include "games/fleets/table/tokens.hpp"

namespace retro::ui::fleets_table {
namespace {

class CloseUp {
 public:
  CloseUp(const DrawContext& context, Place place)
      : context_(context),
        field_(context.view.field),
        place_(place),
        world_(field_.world(place)),
        card_(field_.card(world_.card)) {}

  void draw(Rect box) const {
    const Colour owner = colour_of_seat(place_.seat);
    canvas().AddRectFilled(box.min(), box.max(), faded(blended(console, owner, 0.04F), 0.6F), 6);
    canvas().AddRect(box.min(), box.max(), faded(owner, 0.7F), 6);
    if (context_.stage.is_asked())
      context_.stage.explain(box, place_name(field_, place_), face_in_words(card_));
    Rect inside = box.inset(4, 2);
    draw_heading(inside.cut_top(std::clamp(box.h * 0.3F, 14.0F, 22.0F)));
    draw_works(inside);
    const Rect ground =
        inside.cut_left(std::min(inside.h + 4, inside.w * (inside.h > 200 ? 0.28F : 0.2F)));
    const float side = std::min(ground.w, ground.h);
    draw_ground(context_, ground.middle(), side * 0.4F, place_);
    draw_orbitals(inside);
    context_.frame(Rect::around(ground.middle(), side, side), {Pick::What::world, place_},
                   side / 2);
    offer_world(context_, ground, place_, Scale::close_up);
  }

 private:
  void draw_heading(Rect box) const {
    cut_toll(context_, box, place_, box.w > 330);
    const bool is_hurt = world_.damage > 0;
    if (is_hurt || (box.w > 250 && !world_.is_destroyed)) {
      const Phrase words = Phrase{box.w > 250 ? "fleets.table.damage" : "fleets.table.damage.short"}
                               .with("damage", world_.damage)
                               .with("most", resistance_at(field_, place_));
      const float width = draw_badge(context_.stage.say(words), {box.max().x, box.middle().y},
                                     is_hurt ? theme::danger : console, is_hurt ? space : dim);
      context_.stage.explain(box.cut_right(width, 3), "fleets.figure.resistance");
    }
    const float size = box.h > 18 ? 15 : theme::small_text;
    draw_name(context_.stage.say(card_.title), box, size,
              is_ready(world_) ? colour_of_seat(place_.seat) : faded(dim, 0.8F));
  }

  void draw_works(Rect& room) const {
    const std::vector<Work> works = works_at(context_, place_);
    if (works.empty()) return;
    const Rect foot = room.cut_bottom(28, 2).inset(0, 1);
    const auto count = static_cast<int>(works.size());
    for (int at = 0; at < count; ++at) {
      const Work& work = works[at];
      Rect box = foot.column(at, count, 3);
      box.w = std::min(box.w, 190.0F);
      const Colour colour = work.is_upgrade() ? colour_of_kind(Kind::upgrade) : dim;
      canvas().AddRectFilled(box.min(), box.max(), blended(space, colour, 0.2F), 5);
      Rect words = box.inset(3, 0);
      if (work.card != no_card)
        draw_art(field_.card(work.card), words.cut_left(std::min(box.h, words.w), 2).middle(),
                 std::min(box.h, box.w) * 0.39F);
      if (!work.note.empty())
        words.w -= draw_badge(work.note, {box.max().x - 2, box.middle().y},
                              work.is_upgrade() ? theme::danger : amber, space);
      draw_name(work.name, words, theme::small_text, colour);
      offer_work(context_, box, work, Scale::close_up);
    }
  }

  void draw_orbitals(Rect room) const {
    std::array<std::vector<const Ship*>, most_orbitals> ships;
    for (const Ship& ship : field_.ships) {
      if (ship.at == place_) ships[ship.orbital].push_back(&ship);
    }
    // A crowded orbital takes room from the empty ones.
    const auto weight_of = [&](int orbital) {
      return 1 + 0.55F * static_cast<float>(ships[orbital].size()) +
             (world_.debris[orbital] > 0 ? 0.55F : 0);
    };
    float weights = 0;
    for (int orbital = 0; orbital <= card_.outermost(); ++orbital) weights += weight_of(orbital);
    const float unit = std::min({room.w / weights, room.h * 2.2F, 96.0F});
    for (int orbital = 0; orbital <= card_.outermost(); ++orbital)
      draw_orbital(room.cut_left(unit * weight_of(orbital)), orbital, ships[orbital]);
  }

  void draw_orbital(Rect lane, int orbital, const std::vector<const Ship*>& ships) const {
    const int fare = fare_to(context_, {place_, orbital});
    const bool is_destination = context_.orders.destination() == Orbit{place_, orbital};
    const Rect lit = lane.inset(1, 1);
    if (fare != none)
      canvas().AddRectFilled(lit.min(), lit.max(), faded(theme::go, is_destination ? 0.28F : 0.13F),
                             4);
    if (is_destination)
      canvas().AddRect(lit.min(), lit.max(), fare != none ? theme::ink : theme::danger, 4, 0, 2);
    const float bow = std::min(lane.h * 0.16F, lane.w * 0.3F);
    const float x = lane.middle().x - bow / 2;
    canvas().AddBezierQuadratic({x, lane.y + 1}, {x + 2 * bow, lane.middle().y},
                                {x, lane.max().y - 1}, blended(trace, dim, 0.3F), 1);
    Rect room = lane;
    if (lane.h >= 40) {
      const Point foot = room.cut_bottom(14).middle();
      draw_badge(std::to_string(fare != none ? fare : card_.orbitals[orbital]), foot + Point{7, 0},
                 fare != none ? theme::go : console, fare != none ? space : dim);
    }
    if (is_destination && fare != none && ships.empty() && world_.debris[orbital] == 0) {
      const Ship& ship = *context_.orders.commanded();
      draw_ship(field_.card(ship.card), ship.owner, room.middle(), std::min(room.h * 0.4F, 17.0F),
                faded(full_light, 0.55F));
    }
    draw_traffic(room, world_.debris[orbital], ships);
    if (fare != none && lane.h >= least_pressable && lane.h < 40)
      draw_badge(std::to_string(fare), lit.max() - Point{0, 7}, theme::go, space);
    offer_orbital(context_, lane, {place_, orbital}, Scale::close_up);
  }

  void draw_traffic(Rect room, int debris, const std::vector<const Ship*>& ships) const {
    const int count = static_cast<int>(ships.size()) + (debris > 0 ? 1 : 0);
    if (count == 0) return;
    const int columns = columns_for(count, room);
    const int rows = (count + columns - 1) / columns;
    const float side = std::min({room.w / real(columns), room.h / real(rows), 60.0F});
    const Rect grid = Rect::around(room.middle(), side * real(columns), side * real(rows));
    for (int at = 0; at < count; ++at) {
      const Rect cell = grid.row(at / columns, rows).column(at % columns, columns, 0);
      if (at < std::ssize(ships)) {
        draw_vessel(context_, cell, *ships[at], Scale::close_up);
      } else {
        draw_wreckage(context_, cell, debris);
      }
    }
  }

  const DrawContext& context_;
  const Field& field_;
  Place place_;
  const World& world_;
  const Card& card_;
};

}  // namespace

void draw_close_up(const DrawContext& context, Rect box, Place place) {
  CloseUp{context, place}.draw(box);
}

}  // namespace retro::ui::fleets_table

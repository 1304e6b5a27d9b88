#include "games/fleets/table/system.hpp"

#include <limits>
#include "games/fleets/rules/notation.hpp"
#include "games/fleets/rules/words.hpp"
#include "games/fleets/table/cards.hpp"
#include "games/fleets/table/tokens.hpp"

namespace retro::ui::fleets_table {
namespace {

constexpr float caption_height = 15;
constexpr float costs_height = 12;

/// A smaller cell goes by its picture, and gives all its room to that.
bool has_room_for_name(Rect cell) { return cell.h >= 80 && cell.w >= 86; }

/// A long name gives up its first word, since its last ones tell it from its like.
std::string_view fitted(std::string_view name, float width) {
  const bool is_long =
      text_width(name, theme::small_text) > width && std::ranges::count(name, ' ') > 1;
  return is_long ? name.substr(name.find(' ') + 1) : name;
}

/// Whether the rings are far enough apart for each to carry its cost.
bool is_ring_legible(Rect cell, const Card& card) {
  return std::min(cell.w, cell.h - caption_height) >= 50 + 22 * real(card.outermost() + 1);
}

/// Finds places on rings for things, clear of each other.
class Berths {
 public:
  explicit Berths(Point middle) : middle_(middle) {}

  void keep_clear(Rect box) { taken_.push_back(box); }

  /// As near as it can be to `angle`, which runs clockwise from the top. On a full ring it is
  /// wherever it covers least.
  Rect take(float radius, float angle, float side) {
    constexpr int steps = 48;
    Rect best;
    float most = std::numeric_limits<float>::lowest();
    for (int step = 0; step < steps && most < 0; ++step) {
      const float turn = angle + real(step % 2 == 0 ? -step : step + 1) * pi / steps;
      const Rect box =
          Rect::around(middle_ + Point{std::sin(turn), -std::cos(turn)} * radius, side, side);
      const float clear = clearance_of(box);
      if (clear <= most) continue;
      best = box;
      most = clear;
    }
    return taken_.emplace_back(best);
  }

 private:
  float clearance_of(Rect box) const {
    float least = 0;
    for (const Rect other : taken_) {
      const Point apart = other.middle() - box.middle();
      least += std::min(std::max(std::abs(apart.x) - (box.w + other.w) / 2,
                                 std::abs(apart.y) - (box.h + other.h) / 2),
                        0.0F);
    }
    return least;
  }

  Point middle_;
  std::vector<Rect> taken_;
};

class System {
 public:
  System(const DrawContext& context, Rect cell, Place place)
      : context_(context),
        field_(context.view.field),
        place_(place),
        world_(field_.world(place)),
        card_(field_.card(world_.card)),
        cell_(cell),
        is_captioned_(has_room_for_name(cell)),
        lists_costs_(!is_ring_legible(cell, card_) && cell.h >= 50),
        sky_{cell.x, cell.y, cell.w,
             cell.h - (is_captioned_ ? caption_height + 6 : 0) - (lists_costs_ ? costs_height : 0)},
        reach_(std::min({sky_.w / 2, sky_.h / 2, largest_reach()}) - 2),
        ground_(reach_ * (0.5F - 0.045F * real(card_.outermost() + 1))),
        ship_side_(std::clamp(reach_ * 0.34F, std::min(reach_ * 0.78F, 27.0F), 54.0F)),
        berths_(sky_.middle()) {}

  void draw() {
    const Point middle = sky_.middle();
    if (context_.orders.focus() == place_)
      draw_glow(middle, reach_ * 1.3F, faded(colour_of_seat(place_.seat), 0.26F));
    if (context_.stage.is_asked())
      context_.stage.explain(cell_, place_name(field_, place_), face_in_words(card_));
    context_.motion.note(place_text(place_), {middle, ground_});
    for (int orbital = 0; orbital <= card_.outermost(); ++orbital) draw_ring(orbital);
    draw_ground(context_, middle, ground_, place_);
    const float frame = 2 * ground_ + 6;
    context_.frame(Rect::around(middle, frame, frame), {Pick::What::world, place_}, frame / 2);
    berths_.keep_clear(Rect::around(cell_.middle(), 6, 6));
    draw_caption();
    draw_works();
    for (int orbital = card_.outermost(); orbital >= 0; --orbital) draw_cost(orbital);
    draw_traffic();
    // ImGui gives a press to the first hotspot under it, so the whole cell comes last.
    offer_world(context_, cell_, place_, Scale::map);
  }

 private:
  float largest_reach() const {
    if (place_.index == 0) return 200;
    return std::ranges::count(field_.ships, place_, &Ship::at) > 0
               ? 110
               : 42 + 12 * real(card_.outermost());
  }
  float spacing() const {
    return (reach_ - ship_side_ * 0.25F - ground_) / real(card_.outermost() + 1);
  }
  float radius_of(int orbital) const { return ground_ + spacing() * real(orbital + 1); }
  /// The square that the rings fill, widened as far as the cell allows for what stands beside them.
  Rect surround() const {
    return Rect::around(sky_.middle(), std::min(2 * reach_ + 36, sky_.w - 4),
                        std::min(2 * reach_ + 20, sky_.h - 2));
  }

  void draw_ring(int orbital) const {
    const bool is_in_reach = fare_to(context_, {place_, orbital}) != none;
    const bool is_destination = context_.orders.destination() == Orbit{place_, orbital};
    const Colour usual = is_in_reach ? theme::go : faded(colour_of_seat(place_.seat), 0.42F);
    const Colour chosen = is_in_reach ? theme::ink : theme::danger;
    const float weight = is_in_reach || is_destination ? std::min(spacing() / 3, 2.0F) : 1;
    canvas().AddCircle(sky_.middle(), radius_of(orbital), is_destination ? chosen : usual, 0,
                       weight);
  }

  /// The orbital's own cost, or the whole fare there for the commanded ship.
  void draw_cost(int orbital) {
    const Orbit orbit{place_, orbital};
    const int fare = fare_to(context_, orbit);
    const bool is_legible = is_ring_legible(cell_, card_);
    const float side = spacing() >= 13 && reach_ >= 60 ? least_pressable : 14;
    const Rect box = is_legible ? berths_.take(radius_of(orbital), 0, side)
                                : Rect::around(sky_.middle() - Point{0, radius_of(orbital)}, 8, 8);
    if (lists_costs_) {
      const float step = std::min((cell_.w - 4) / real(card_.outermost() + 1), 14.0F);
      const Point at =
          sky_.middle() + Point{(real(orbital) - real(card_.outermost()) / 2) * step, reach_ + 7};
      draw_text(std::to_string(fare != none ? fare : card_.orbitals[orbital]), at,
                theme::small_text, fare != none ? theme::go : dim);
    } else if (is_legible) {
      canvas().AddCircleFilled(box.middle(), fare != none ? std::max(side / 2 - 2, 7.0F) : 7,
                               fare != none ? theme::go : console);
      draw_text(std::to_string(fare != none ? fare : card_.orbitals[orbital]), box.middle(),
                fare != none && side > 14 ? 15 : theme::small_text, fare != none ? space : dim);
    }
    offer_orbital(context_, box, orbit, Scale::map);
  }

  void draw_traffic() {
    // Ships gather on the side that faces the other half of the map, with the invaders above.
    const float inwards = place_.seat == 0 ? pi / 2 : -pi / 2;
    for (const Ship& ship : field_.ships) {
      if (ship.at != place_) continue;
      const float angle = inwards * (ship.owner == place_.seat ? 1.35F : 0.7F);
      draw_vessel(context_, berths_.take(radius_of(ship.orbital), angle, ship_side_), ship,
                  Scale::map);
    }
    for (int orbital = 0; orbital <= card_.outermost(); ++orbital) {
      if (world_.debris[orbital] > 0)
        draw_wreckage(context_, berths_.take(radius_of(orbital), pi, ship_side_ * 0.8F),
                      world_.debris[orbital]);
    }
    const std::optional<Orbit>& destination = context_.orders.destination();
    const Ship* ship = context_.orders.commanded();
    if (ship == nullptr || !destination || destination->place != place_ ||
        fare_to(context_, *destination) == none)
      return;
    const Point berth = berths_.take(radius_of(destination->orbital), inwards, ship_side_).middle();
    draw_ship(field_.card(ship->card), ship->owner, berth, ship_side_ * 0.37F,
              faded(full_light, 0.55F));
    context_.motion.note_destination(berth);
  }

  void draw_caption() {
    Rect corner = surround().cut_top(14);
    const Rect whole = corner;
    // On the smallest worlds it would cover the picture, so it waits until a ship is picked.
    if (reach_ >= 18 || context_.orders.commanded() != nullptr)
      cut_toll(context_, corner, place_, reach_ > 100);
    berths_.keep_clear({corner.max().x, whole.y, whole.w - corner.w, whole.h});

    const float size = reach_ > 90 ? 17 : theme::small_text;
    const std::string title = context_.stage.say(card_.title);
    const std::string_view name = fitted(title, cell_.w - 5);
    const float foot = sky_.middle().y + reach_ + (lists_costs_ ? costs_height : 0);
    const Rect line =
        Rect::around({sky_.middle().x, foot + 8}, std::min(text_width(name, size) + 1, cell_.w - 4),
                     caption_height);
    const int resistance = resistance_at(field_, place_);
    const Rect gauge =
        Rect::around({sky_.middle().x, is_captioned_ ? line.max().y + size / 3 - 2 : foot + 1},
                     std::min(real(resistance) * size * 0.9F, cell_.w / 2), size / 4);
    if (!world_.is_destroyed && (is_captioned_ || world_.damage > 0)) {
      draw_gauge(gauge, resistance - world_.damage, resistance,
                 world_.damage > 0 ? theme::danger : theme::go);
      context_.stage.explain(gauge, "fleets.figure.resistance");
    }
    berths_.keep_clear({cell_.x, sky_.middle().y + reach_ + 2, cell_.w, caption_height});
    if (is_captioned_)
      draw_name(name, line, size,
                is_ready(world_) ? colour_of_seat(place_.seat) : faded(dim, 0.8F));
  }

  /// Down the left side. The close-up has any that there is no room for.
  void draw_works() {
    const std::vector<Work> works = works_at(context_, place_);
    Rect column = surround();
    // The toll takes the whole top of a narrow cell.
    if (column.w < 46) column.cut_top(14);
    const float side = std::clamp(reach_ * 0.26F, 16.0F, 36.0F);
    for (auto work = works.rbegin(); work != works.rend() && column.h >= side; ++work) {
      const Rect box = column.cut_top(side, 1).cut_left(side);
      berths_.keep_clear(box);
      const Colour rim = !work->is_upgrade()  ? amber
                         : work->note.empty() ? colour_of_kind(Kind::upgrade)
                                              : theme::danger;
      canvas().AddCircleFilled(box.middle(), side / 2, blended(space, rim, 0.18F));
      canvas().AddCircle(box.middle(), side / 2, faded(rim, 0.8F));
      if (work->is_upgrade()) {
        draw_art(field_.card(work->card), box.middle(), side * 0.33F);
      } else {
        const std::string note =
            side >= least_pressable ? work->note : work->note.substr(0, work->note.find('/'));
        draw_text(note, box.middle(), theme::small_text, amber);
      }
      offer_work(context_, box, *work, Scale::map);
    }
  }

  const DrawContext& context_;
  const Field& field_;
  Place place_;
  const World& world_;
  const Card& card_;
  Rect cell_;
  bool is_captioned_;
  /// The orbitals' costs stand in a row beneath it, from the lowest.
  bool lists_costs_;
  /// The cell without its caption.
  Rect sky_;
  /// Radii: of all that is drawn, and of the world itself.
  float reach_;
  float ground_;
  float ship_side_;
  Berths berths_;
};

}  // namespace

void draw_system(const DrawContext& context, Rect cell, Place place) {
  System{context, cell, place}.draw();
}

void draw_site(const DrawContext& context, Rect cell, Seat seat, const Project& project) {
  constexpr int dashes = 12;
  const Work work = work_of(context, seat, project);
  const bool is_captioned = has_room_for_name(cell);
  const Point middle = cell.middle() - Point{0, is_captioned ? 10.0F : 0};
  const float radius = std::min({cell.w / 2 - 3, cell.h / 2 - (is_captioned ? 13.0F : 3), 32.0F});
  if (work.card != no_card)
    draw_art(context.view.field.card(work.card), middle, radius * 0.62F, faded(full_light, 0.45F));
  else
    draw_picture("card-back", middle, radius * 1.4F, {colour_of_seat(seat), low_light});
  for (int dash = 0; dash < dashes; ++dash) {
    canvas().PathArcTo(middle, radius, real(dash) * 2 * pi / dashes,
                       (real(dash) + 0.6F) * 2 * pi / dashes);
    canvas().PathStroke(faded(amber, 0.8F), 0, 1.5F);
  }
  draw_badge(work.note, middle + Point{text_width(work.note, theme::small_text) / 2 + 4, 0}, amber,
             space);
  if (is_captioned) {
    const std::string_view name = fitted(work.name, cell.w - 5);
    const float width = std::min(text_width(name, theme::small_text) + 1, cell.w - 4);
    draw_name(name, Rect::around(middle + Point{0, radius + 10}, width, caption_height),
              theme::small_text, dim);
  }
  context.stage.explain(cell, work.label, Phrase{"fleets.what.project"});
  context.frame(Rect::around(middle, 2 * radius, 2 * radius), work.pick, radius);
  context.offer(work.spot, cell, work.pick, work.label);
}

}  // namespace retro::ui::fleets_table

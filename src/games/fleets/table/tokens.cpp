#include "games/fleets/table/tokens.hpp"

#include "games/fleets/rules/notation.hpp"
#include "games/fleets/rules/words.hpp"
#include "games/fleets/table/cards.hpp"

namespace retro::ui::fleets_table {
namespace {

bool can_press(Rect box, Scale scale) {
  return scale == Scale::close_up || std::min(box.w, box.h) >= least_pressable;
}

void offer_if_large(const DrawContext& context, const std::string& name, Rect box, const Pick& pick,
                    const Phrase& label, Scale scale) {
  if (can_press(box, scale)) {
    context.frame(box.inset(1, 1), pick, scale == Scale::map ? box.h / 2 : 6);
    context.offer(spot_in(scale, name), box, pick, label);
  } else {
    context.landmarks.push_back({name, box});
  }
}

}  // namespace

Work work_of(const DrawContext& context, Seat seat, const Project& project) {
  const Field& field = context.view.field;
  const bool is_own = seat == context.view.viewer;
  const CardId card =
      is_own ? context.view.own.face_down[project_index(field.sides[seat], project.id)] : no_card;
  const std::string kind{kind_ids[static_cast<int>(project.kind)]};
  return {
      {Pick::What::project, {seat}, project.id},
      project_spot(seat, project.id),
      project_name(*field.content, seat, project, card),
      card,
      context.stage.say(
          is_own ? field.card(card).title
                 : Phrase{"fleets.table.unknown"}.with("kind", Phrase{"fleets.kind." + kind})),
      std::to_string(project.counters) +
          (is_own ? "/" + std::to_string(cost_of(field, seat, project, field.card(card))) : "")};
}

std::vector<Work> works_at(const DrawContext& context, Place place) {
  const Field& field = context.view.field;
  std::vector<Work> works;
  for (const Upgrade& upgrade : field.world(place).upgrades) {
    const auto at = static_cast<int>(works.size());
    const Card& card = field.card(upgrade.card);
    const std::string damage =
        std::to_string(upgrade.damage) + "/" + std::to_string(card.resistance);
    works.push_back({{Pick::What::upgrade, place, at},
                     place_text(place, at),
                     part_name(field, place, at),
                     upgrade.card,
                     context.stage.say(card.title),
                     upgrade.damage > 0 ? damage : ""});
  }
  for (const Kind kind : {Kind::ship, Kind::upgrade}) {
    if (const Project* project = project_at(field.sides[place.seat], place.index, kind))
      works.push_back(work_of(context, place.seat, *project));
  }
  return works;
}

int fare_to(const DrawContext& context, Orbit orbit) {
  const Field& now = context.orders.view().field;
  const Ship* ship = context.orders.commanded();
  if (ship == nullptr || !now.has(orbit.place) || orbit == Orbit{ship->at, ship->orbital})
    return none;
  const int cost = Routes{now, *ship}.cost_to(orbit);
  return cost <= now.delta_vee_of(*ship) ? cost : none;
}

void offer_world(const DrawContext& context, Rect box, Place place, Scale scale) {
  context.offer(spot_in(scale, place_text(place)), box, {Pick::What::world, place},
                place_name(context.view.field, place));
}

void offer_work(const DrawContext& context, Rect box, const Work& work, Scale scale) {
  if (!work.is_upgrade()) {
    context.stage.explain(box, work.label, Phrase{"fleets.what.project"});
  } else if (context.stage.is_asked()) {
    context.stage.explain(box, work.label, face_in_words(context.view.field.card(work.card)));
  }
  offer_if_large(context, work.spot, box, work.pick, work.label, scale);
}

void offer_orbital(const DrawContext& context, Rect box, Orbit orbit, Scale scale) {
  const Field& field = context.view.field;
  const std::string name =
      spot_in(scale, place_text(orbit.place) + "/" + std::to_string(orbit.orbital + 1));
  const Phrase label =
      about_place("fleets.table.orbital", field, orbit.place).with("orbital", orbit.orbital + 1);
  const int cost = field.card_at(orbit.place).orbitals[orbit.orbital];
  context.landmarks.push_back({name, box});
  context.stage.explain(box, label, Phrase{"fleets.what.orbital"}.with("cost", cost));
  if (context.orders.commanded() != nullptr && can_press(box, scale) &&
      hotspot(context.stage, name, box, context.stage.say(label)))
    context.orders.press(orbit);
}

void draw_ground(const DrawContext& context, Point middle, float radius, Place place) {
  const OwnColours art;
  const World& world = context.view.field.world(place);
  if (world.is_destroyed) {
    draw_token("ruin", middle, radius);
    return;
  }
  draw_art(context.view.field.card(world.card), middle, radius,
           world.is_tapped ? rgb(0x5C6074) : full_light);
  if (world.is_tapped && radius > 26)
    draw_text(context.stage.say("fleets.table.tapped"), middle, theme::small_text, theme::ink);
}

void cut_toll(const DrawContext& context, Rect& box, Place place, bool shows_track) {
  const Field& field = context.view.field;
  for (int ahead = track_positions - 1; shows_track && ahead > 0; --ahead) {
    const Rect cell = box.cut_right(10, ahead == 1 ? 2 : 0);
    const int position = (field.sides[place.seat].tracker + ahead) % track_positions;
    draw_text(std::to_string(field.card_at(place).track[position] +
                             ability_at(field, place, Does::screen)),
              cell.middle(), theme::small_text, faded(dim, 1 - 0.15F * real(ahead)));
    context.stage.explain(cell, "fleets.what.tracker");
  }
  const int fare = fare_to(context, {place, field.card_at(place).outermost()});
  const bool is_reachable = fare != none && context.orders.commanded()->at != place;
  const float width = draw_badge("»" + std::to_string(is_reachable ? fare : toll_at(field, place)),
                                 {box.max().x, box.middle().y}, is_reachable ? theme::go : trace,
                                 is_reachable ? space : theme::ink);
  context.stage.explain(box.cut_right(width, 3), "fleets.what.toll");
}

void draw_vessel(const DrawContext& context, Rect cell, const Ship& ship, Scale scale) {
  const Field& field = context.view.field;
  const Card& card = field.card(ship.card);
  const std::string name = ship_text(ship.id);
  const bool is_large = cell.w >= least_pressable;
  const Point middle = cell.middle() - Point{0, is_large ? 2.0F : 0};
  const int left = field.delta_vee_of(ship);
  if (context.stage.is_asked()) {
    std::vector<Phrase> lines = card_lines(card);
    lines.push_back(about_player("fleets.what.ship", ship.owner)
                        .with("left", left)
                        .with("damage", ship.damage));
    context.stage.explain(cell, ship_name(field, ship), lines);
  }
  if (scale == Scale::map) context.motion.note(name, {middle, cell.w * 0.37F});
  const bool is_here = scale == Scale::close_up || !context.motion.is_flying(ship.id);
  if (is_here) {
    // A small hull's stripes are too thin to show whose it is.
    const Colour light = blended(full_light, colour_of_seat(ship.owner), is_large ? 0 : 0.75F);
    draw_ship(card, ship.owner, middle, std::max(cell.w, 12.0F) * (is_large ? 0.37F : 0.46F),
              left > 0 ? light : blended(light, space, 0.1F));
  }
  if (is_large && is_here) {
    draw_gauge({cell.x + 5, cell.max().y - 5, cell.w - 10, 3}, left, card.delta_vee,
               colour_of_seat(ship.owner));
    if (ship.damage > 0)
      draw_badge(std::to_string(ship.damage), {cell.max().x, cell.y + 8}, theme::danger, space);
  }
  offer_if_large(context, name, cell, {Pick::What::ship, {}, ship.id}, ship_name(field, ship),
                 scale);
}

void draw_wreckage(const DrawContext& context, Rect cell, int debris) {
  context.stage.explain(cell, "fleets.what.debris");
  draw_token("debris", cell.middle(), std::max(cell.w, 12.0F) * 0.28F);
  if (debris > 1 && cell.w > 18)
    draw_text(std::to_string(debris), cell.max() - Point{5, 7}, theme::small_text, theme::ink);
}

}  // namespace retro::ui::fleets_table

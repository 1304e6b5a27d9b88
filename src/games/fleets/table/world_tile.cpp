#include "games/fleets/table/world_tile.hpp"

#include "games/fleets/rules/notation.hpp"
#include "games/fleets/rules/words.hpp"
#include "games/fleets/table/cards.hpp"

namespace retro::ui::fleets_table {
namespace {

using What = Pick::What;
using std::to_string;

constexpr float least_pressable = 26;
constexpr float least_icon = 10;

struct ProjectFacts {
  Pick pick;
  std::string spot;
  Phrase label;
  std::string name;
  /// Its counters, out of its cost if that is known.
  std::string counters;
};

ProjectFacts facts_of(const DrawContext& context, Seat seat, const Project& project) {
  const Field& field = context.view.field;
  const bool is_own = seat == context.view.viewer;
  const CardId card =
      is_own ? context.view.own.face_down[project_index(field.sides[seat], project.id)] : no_card;
  return {{What::project, {seat}, project.id},
          project_spot(seat, project.id),
          project_name(*field.content, seat, project, card),
          is_own ? field.card(card).name
                 : context.stage.say(std::string{"fleets.kind."}.append(
                       kind_ids[static_cast<int>(project.kind)])) +
                       " ?",
          to_string(project.counters) +
              (is_own ? "/" + to_string(cost_of(field, seat, project, field.card(card))) : "")};
}

class Tile {
 public:
  Tile(const DrawContext& context, Place place, bool is_close_up)
      : context_(context),
        field_(context.view.field),
        place_(place),
        world_(field_.world(place)),
        card_(field_.card(world_.card)),
        is_close_up_(is_close_up),
        prefix_(is_close_up ? "close." : ""),
        commanded_(context.orders.commanded()) {}

  void draw(Rect box) {
    const Colour owner = colour_of_seat(place_.seat);
    const bool is_focus = !is_close_up_ && context_.orders.focus() == place_;
    canvas().AddRectFilled(box.min(), box.max(),
                           faded(blended(console, owner, is_focus ? 0.17F : 0.04F), 0.7F), 6);
    canvas().AddRect(box.min(), box.max(), faded(owner, is_focus || is_close_up_ ? 0.7F : 0.22F),
                     6);
    explain(box, place_name(field_, place_), card_);
    Rect inside = box.inset(4, 2);
    const bool is_tiny = box.h < 30 && box.w < 120;
    draw_heading(box.h < 30 ? inside.cut_left(std::max(inside.w * 0.57F, 47.0F), 2)
                            : inside.cut_top(std::clamp(box.h * 0.3F, 14.0F, 22.0F)));
    if (!is_tiny) draw_works(inside);
    const Rect ground = inside.cut_left(is_tiny ? 0 : std::min(inside.h + 4, inside.w * 0.2F));
    if (is_tiny) {
      draw_summary(inside);
    } else {
      draw_ground(ground);
      draw_orbitals(inside);
    }
    // Its heading has no room to give the damage.
    if (box.h < 30 && world_.damage > 0)
      draw_gauge({box.x + 4, box.max().y - 4, box.w - 8, 2.5F}, world_.damage,
                 resistance_at(field_, place_), theme::danger);
    // ImGui gives a press to the first hotspot under it, so the whole tile comes last.
    const Pick pick{What::world, place_};
    context_.frame(is_close_up_ ? ground : box, pick, 6);
    context_.offer(prefix_ + place_text(place_), is_close_up_ ? ground : box, pick,
                   place_name(field_, place_));
  }

 private:
  void explain(Rect box, const Phrase& name, const Card& card) const {
    if (context_.stage.is_asked()) context_.stage.explain(box, name, face_in_words(card));
  }

  /// A badge at the right end of `box`, which loses that room.
  void cut_badge(Rect& box, const std::string& text, Colour fill, Colour ink,
                 const char* about) const {
    const float width = draw_badge(text, {box.max().x, box.middle().y}, fill, ink);
    context_.stage.explain(box.cut_right(width, 3), about);
  }

  /// What the commanded ship would pay to get there, or `none` if it cannot.
  int fare_to(int orbital) const {
    const Field& now = context_.orders.view().field;
    if (commanded_ == nullptr || !now.has(place_)) return none;
    const int cost = Routes{now, *commanded_}.cost_to({place_, orbital});
    const bool is_there = commanded_->at == place_ && commanded_->orbital == orbital;
    return !is_there && cost <= now.delta_vee_of(*commanded_) ? cost : none;
  }

  void draw_heading(Rect box) const {
    const bool is_reachable = fare_to(card_.outermost()) != none && commanded_->at != place_;
    const int toll = is_reachable ? fare_to(card_.outermost()) : toll_at(field_, place_);
    cut_badge(box, "»" + to_string(toll), is_reachable ? theme::go : trace,
              is_reachable ? space : theme::ink, "fleets.what.toll");
    if ((world_.damage > 0 && box.w > 80) || (box.w > 250 && !world_.is_destroyed)) {
      const bool is_hurt = world_.damage > 0;
      const Phrase words = Phrase{box.w > 250 ? "fleets.table.damage" : "fleets.table.damage.short"}
                               .with("damage", world_.damage)
                               .with("most", resistance_at(field_, place_));
      cut_badge(box, context_.stage.say(words), is_hurt ? theme::danger : console,
                is_hurt ? space : dim, "fleets.figure.resistance");
    }
    const std::string code = place_text(place_);
    const bool has_room = box.h > 18 && text_width(code + card_.name, 15) + 4 <= box.w;
    const float size = has_room ? 15 : theme::small_text;
    draw_text(code, {box.x, box.middle().y}, size, colour_of_seat(place_.seat), align_left);
    box.cut_left(text_width(code, size) + 4);
    draw_name(card_.name, box, size, is_ready(world_) ? theme::ink : faded(dim, 0.8F));
  }

  void draw_ground(Rect box) const {
    const float radius = std::min(box.w, box.h) * 0.42F;
    if (!is_close_up_) context_.motion.note(place_text(place_), box.middle());
    if (world_.is_destroyed) {
      draw_token("ruin", box.middle(), radius);
      return;
    }
    draw_art(card_, box.middle(), radius, world_.is_tapped ? rgb(0x505466) : full_light);
    if (world_.is_tapped && radius > 20)
      draw_text(context_.stage.say("fleets.table.tapped"), box.middle(), theme::small_text,
                theme::ink);
  }

  /// For a tile with no room for orbitals: its ships, or else the asset itself.
  void draw_summary(Rect box) const {
    std::vector<const Ship*> ships;
    for (const Ship& ship : field_.ships) {
      if (ship.at == place_) ships.push_back(&ship);
    }
    context_.motion.note(place_text(place_), box.middle());
    if (ships.empty()) draw_ground(box);
    draw_traffic(box, 0, ships);
  }

  void draw_chip(Rect box, const std::string& name, const std::string& note, Colour colour,
                 const Card* upgrade) const {
    canvas().AddRectFilled(box.min(), box.max(), blended(space, colour, 0.2F), 5);
    Rect words = box.inset(4, 0);
    if (upgrade != nullptr) draw_art(*upgrade, words.cut_left(box.h, 2).middle(), box.h * 0.39F);
    if (!note.empty())
      words.w -= draw_badge(note, {box.max().x - 2, box.middle().y},
                            upgrade != nullptr ? theme::danger : amber, space);
    draw_name(name, words, theme::small_text, colour);
  }

  /// Upgrades and what is under construction: named along the foot, or as marks at the right.
  void draw_works(Rect& room) const {
    std::vector<const Project*> projects;
    for (const Kind kind : {Kind::ship, Kind::upgrade}) {
      if (const Project* project = project_at(field_.sides[place_.seat], place_.index, kind))
        projects.push_back(project);
    }
    const auto upgrades = static_cast<int>(world_.upgrades.size());
    const int count = upgrades + static_cast<int>(projects.size());
    if (count == 0) return;
    if (!is_close_up_ && room.h < 74) {
      draw_marks(room, projects);
      return;
    }
    const Rect foot = room.cut_bottom(is_close_up_ ? 28 : 22, 2).inset(0, 1);
    for (int at = 0; at < count; ++at) {
      Rect box = foot.column(at, count, 3);
      box.w = std::min(box.w, 190.0F);
      if (at < upgrades) {
        const Upgrade& upgrade = world_.upgrades[at];
        const Card& card = field_.card(upgrade.card);
        draw_chip(
            box, card.name,
            upgrade.damage > 0 ? to_string(upgrade.damage) + "/" + to_string(card.resistance) : "",
            colour_of_kind(Kind::upgrade), &card);
        explain(box, part_name(field_, place_, at), card);
        context_.frame(box, {What::upgrade, place_, at}, 5);
        context_.offer(prefix_ + place_text(place_, at), box, {What::upgrade, place_, at},
                       part_name(field_, place_, at));
      } else {
        const ProjectFacts facts = facts_of(context_, place_.seat, *projects[at - upgrades]);
        draw_chip(box, facts.name, facts.counters, dim, nullptr);
        context_.stage.explain(box, facts.label, Phrase{"fleets.what.project"});
        context_.frame(box, facts.pick, 5);
        context_.offer(prefix_ + facts.spot, box, facts.pick, facts.label);
      }
    }
  }

  void draw_marks(Rect& room, const std::vector<const Project*>& projects) const {
    for (const Project* project : projects) {
      room.w -= 2 + draw_badge(to_string(project->counters), {room.max().x, room.middle().y}, amber,
                               space);
    }
    if (world_.upgrades.empty()) return;
    const bool is_hurt = std::ranges::any_of(
        world_.upgrades, [](const Upgrade& upgrade) { return upgrade.damage > 0; });
    const Colour colour = is_hurt ? theme::danger : colour_of_kind(Kind::upgrade);
    if (world_.upgrades.size() > 1)
      draw_text(to_string(world_.upgrades.size()), room.cut_right(9).middle(), theme::small_text,
                colour);
    const Point mark = room.cut_right(std::min(room.h, 20.0F)).middle();
    if (is_hurt) canvas().AddCircle(mark, 10, colour, 0, 1.5F);
    draw_art(field_.card(world_.upgrades.back().card), mark, 7.5F);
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
    const int fare = fare_to(orbital);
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
      draw_badge(to_string(fare != none ? fare : card_.orbitals[orbital]), foot + Point{7, 0},
                 fare != none ? theme::go : console, fare != none ? space : dim);
    }
    if (is_destination && fare != none && ships.empty() && world_.debris[orbital] == 0) {
      draw_ship(field_.card(commanded_->card), commanded_->owner, room.middle(),
                std::min(room.h * 0.4F, 17.0F), faded(full_light, 0.55F));
    }
    draw_traffic(room, world_.debris[orbital], ships);
    if (fare != none && lane.h >= least_pressable && lane.h < 40)
      draw_badge(to_string(fare), lit.max() - Point{0, 7}, theme::go, space);
    const std::string name = prefix_ + place_text(place_) + "/" + to_string(orbital + 1);
    const Phrase label =
        about_place("fleets.table.orbital", field_, place_).with("orbital", orbital + 1);
    context_.landmarks.push_back({name, lane});
    context_.stage.explain(lane, label,
                           Phrase{"fleets.what.orbital"}.with("cost", card_.orbitals[orbital]));
    if (commanded_ != nullptr && (is_close_up_ || lane.h >= least_pressable) &&
        hotspot(context_.stage, name, lane, context_.stage.say(label))) {
      context_.orders.press(Orbit{place_, orbital});
    }
  }

  void draw_traffic(Rect room, int debris, const std::vector<const Ship*>& ships) const {
    const int count = static_cast<int>(ships.size()) + (debris > 0 ? 1 : 0);
    if (count == 0) return;
    int columns = 1;
    float side = 0;
    for (int across = 1; across <= count; ++across) {
      const int down = (count + across - 1) / across;
      const float fits = std::min({room.w / real(across), room.h / real(down), 52.0F});
      if (fits < side) continue;
      side = fits;
      columns = across;
    }
    const int rows = (count + columns - 1) / columns;
    const Rect grid = Rect::around(room.middle(), side * real(columns), side * real(rows));
    for (int at = 0; at < count; ++at) {
      const Rect cell = grid.row(at / columns, rows).column(at % columns, columns, 0);
      if (at < std::ssize(ships)) {
        draw_vessel(cell, *ships[at]);
        continue;
      }
      context_.stage.explain(cell, "fleets.what.debris");
      draw_token("debris", cell.middle(), std::max(side, least_icon) * 0.3F);
      if (debris > 1 && side > 14)
        draw_text(to_string(debris), cell.max() - Point{4, 6}, theme::small_text, theme::ink);
    }
  }

  void draw_vessel(Rect cell, const Ship& ship) const {
    const Card& card = field_.card(ship.card);
    const std::string name = "s" + to_string(ship.id);
    const Pick pick{What::ship, {}, ship.id};
    const bool is_large = cell.w >= least_pressable;
    const Point middle = cell.middle() - Point{0, is_large ? 3.0F : 0};
    const int left = field_.delta_vee_of(ship);
    if (context_.stage.is_asked()) {
      std::vector<Phrase> lines = card_lines(card);
      lines.push_back(about_player("fleets.what.ship", ship.owner)
                          .with("left", left)
                          .with("damage", ship.damage));
      context_.stage.explain(cell, ship_name(field_, ship), lines);
    }
    if (!is_close_up_) context_.motion.note(name, middle);
    if (is_close_up_ || !context_.motion.is_flying(ship.id)) {
      draw_ship(card, ship.owner, middle, std::max(cell.w, least_icon) * (is_large ? 0.35F : 0.45F),
                left > 0 ? full_light : low_light);
    }
    if (is_large) {
      draw_gauge({cell.x + 4, cell.max().y - 7, cell.w - 8, 3.5F}, left, card.delta_vee,
                 theme::ink);
      if (ship.damage > 0)
        draw_badge(to_string(ship.damage), {cell.max().x, cell.y + 8}, theme::danger, space);
    }
    if (!is_large && !is_close_up_) {
      context_.landmarks.push_back({name, cell});
      return;
    }
    context_.frame(cell.inset(1, 1), pick, 6);
    context_.offer(prefix_ + name, cell, pick, ship_name(field_, ship));
  }

  const DrawContext& context_;
  const Field& field_;
  Place place_;
  const World& world_;
  const Card& card_;
  bool is_close_up_;
  std::string prefix_;
  const Ship* commanded_;
};

}  // namespace

void draw_world(const DrawContext& context, Rect box, Place place, bool is_close_up) {
  Tile{context, place, is_close_up}.draw(box);
}

void draw_project_tile(const DrawContext& context, Rect box, Seat seat, const Project& project) {
  const ProjectFacts facts = facts_of(context, seat, project);
  box.h = std::min(box.h, theme::thumb);
  canvas().AddRectFilled(box.min(), box.max(), faded(console, 0.6F), 6);
  canvas().AddRect(box.min(), box.max(), faded(amber, 0.35F), 6);
  Rect inside = box.inset(6, 0);
  canvas().AddCircle(inside.cut_left(18, 5).middle(), 8, amber, 0, 1.5F);
  inside.w -= 3 + draw_badge(facts.counters, {inside.max().x, inside.middle().y}, amber, space);
  context.stage.explain(box, facts.label, Phrase{"fleets.what.project"});
  draw_name(facts.name, inside, theme::small_text, dim);
  context.frame(box, facts.pick, 6);
  context.offer(facts.spot, box, facts.pick, facts.label);
}

}  // namespace retro::ui::fleets_table

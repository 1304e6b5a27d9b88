#include "games/fleets/table/motion.hpp"

#include "games/fleets/rules/notation.hpp"
#include "games/fleets/rules/words.hpp"

namespace retro::ui::fleets_table {
namespace {

constexpr float long_ago = 1e6F;

std::string ship_text(int id) { return "s" + std::to_string(id); }

/// The point that a flight's arc bends towards, which is above it.
Point crest_of(Point from, Point to) {
  return mix(from, to, 0.5F) + Point{to.y - from.y, from.x - to.x} * (to.x < from.x ? -0.3F : 0.3F);
}

/// Along an arc, nose first, with a trail behind it.
void draw_flight(const Field& field, const Ship& ship, Point from, Point to, float share) {
  const Point crest = crest_of(from, to);
  const Point behind = mix(from, crest, share);
  const Point ahead = mix(crest, to, share);
  const Point at = mix(behind, ahead, share);
  canvas().AddBezierQuadratic(from, behind, at,
                              faded(colour_of_seat(ship.owner), 0.7F * (1 - share)), 2);
  const float heading = std::atan2(ahead.x - behind.x, behind.y - ahead.y);
  const Turning turning{at, heading - (ship.owner == 0 ? 0 : pi)};
  draw_ship(field.card(ship.card), ship.owner, at, 16);
}

}  // namespace

Point Motion::place_of(const std::string& name) const {
  const auto found = places_.find(name);
  return found == places_.end() ? Point{} : found->second;
}

Point Motion::place_of(const Figure& figure) const {
  return place_of(figure.ship != 0 ? ship_text(figure.ship) : place_text(figure.place));
}

double Motion::start(const std::vector<Event>& events, const Scene& scene) {
  using enum Event::What;
  constexpr float time_to_read = 900;
  flight_.reset();
  roll_.reset();
  blasts_.clear();
  for (const Event& event : events) {
    const Event::What what = event.what;
    if (what == burned || what == transferred || what == boosted || what == launched) {
      flight_ = {event.actor.ship, place_of(what == launched ? event.site : event.actor)};
    } else if (!event.dice.empty()) {
      roll_ = {event, place_of(event.actor), place_of(event.target)};
    } else if (what == wrecked || what == scuttled || what == razed) {
      blasts_.push_back(place_of(what == razed ? event.site : event.actor));
    }
  }
  length_ = flight_ || !blasts_.empty() ? std::max(flight_time, blast_time) : 0;
  if (roll_) length_ = tumble_time + blast_time;
  start_ = scene.is_fresh ? scene.time : scene.time - long_ago;
  age_ = scene.is_fresh ? 0 : long_ago;
  if (!scene.is_fresh) return 0;
  return roll_ ? tumble_time + time_to_read : length_;
}

void Motion::advance(Stage& stage) {
  age_ = static_cast<float>(std::max(stage.now - start_, 0.0));
  if (age_ < length_) stage.redraw_in(0);
}

void Motion::draw_course(int ship) const {
  if (!destination_) return;
  const Point from = place_of(ship_text(ship));
  const Point crest = crest_of(from, *destination_);
  const int dots = static_cast<int>(distance(from, *destination_) / 9);
  for (int dot = 2; dot < dots - 1; ++dot) {
    const float share = real(dot) / real(dots);
    canvas().AddCircleFilled(mix(mix(from, crest, share), mix(crest, *destination_, share), share),
                             1.8F, theme::go);
  }
}

void Motion::draw_on_map(const Field& field) const {
  if (const Ship* ship = flight_ ? field.ship(flight_->ship) : nullptr;
      ship != nullptr && flight_ && is_flying(ship->id)) {
    draw_flight(field, *ship, flight_->from, place_of(ship_text(ship->id)),
                eased(age_ / flight_time));
  }
  if (roll_ && is_rolling()) {
    const float share = std::fmod(age_ / tumble_time * 3, 1.0F);
    canvas().AddLine(roll_->from, roll_->to, faded(theme::danger, 0.5F), 1.5F);
    draw_glow(mix(roll_->from, roll_->to, share), 12, amber);
  }
  const float share = progress(age_ - (roll_ ? tumble_time : 0), 0, blast_time);
  if (share <= 0 || share >= 1) return;
  for (const Point at : blasts_) {
    draw_glow(at, 20 + 34 * share, faded(rgb(0xFF8A3D), 1 - share));
    canvas().AddCircle(at, 6 + 40 * share, faded(amber, 1 - share), 0, 2);
  }
}

void Motion::draw_dice(const Stage& stage, Rect box) const {
  if (!roll_) return;
  draw_panel(box, console, amber);
  Rect inside = box.inset(8, 4);
  const Rect words = inside.cut_right(std::max(inside.w * 0.36F, 112.0F), 4);
  const auto count = static_cast<int>(roll_->event.dice.size());
  const float step = std::min({inside.w / real(count), inside.h, 60.0F});
  for (int at = 0; at < count; ++at) {
    FastRandom tumble{static_cast<std::uint64_t>(age_ / 70) * 32 + at};
    const int roll = is_rolling() ? 1 + tumble.below(die_sides) : roll_->event.dice[at];
    const float hop = is_rolling() ? 4 * std::sin(age_ / 45 + real(at) * 2) : 0;
    const Colour settled = roll_->event.shot().hits_with(roll) ? theme::go : rgb(0x7A8A99);
    const Point middle = inside.middle() + Point{step * (real(at) - real(count - 1) / 2), hop};
    draw_die(Rect::around(middle, step * 0.86F, step * 0.86F), roll,
             is_rolling() ? theme::ink : settled);
  }
  const Phrase told = Phrase{is_rolling() ? "fleets.table.rolling" : "fleets.table.rolled"}
                          .with("needed", hit_name(roll_->event.shot()))
                          .with("damage", roll_->event.amount);
  draw_text_in(stage.say(told), words, 17, theme::ink);
}

}  // namespace retro::ui::fleets_table

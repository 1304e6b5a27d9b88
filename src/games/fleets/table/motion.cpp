#include "games/fleets/table/motion.hpp"

#include <array>

#include "games/fleets/rules/notation.hpp"
#include "games/fleets/rules/words.hpp"

namespace retro::ui::fleets_table {
namespace {

constexpr float long_ago = 1e6F;

/// The ship or the card that an event brings in, or takes away.
const Figure& subject_of(const Event& event) {
  if (event.actor.card != no_card) return event.actor;
  return event.target.card != no_card ? event.target : event.site;
}

}  // namespace

Body Motion::body_of(const Figure& figure) const {
  const auto found =
      bodies_.find(figure.ship != 0 ? ship_text(figure.ship) : place_text(figure.place));
  return found == bodies_.end() ? Body{} : found->second;
}

void Motion::add_cues(const Event& event) {
  using enum Event::What;
  const auto add = [&](Effect effect, const Figure& figure, float start, float length) {
    cues_.push_back({effect, event, body_of(figure), start, start + length});
    length_ = std::max(length_, start + length);
  };
  const Event::What what = event.what;
  if (what == burned || what == transferred || what == boosted) {
    add(Effect::flight, event.actor, 0, what == transferred ? 700 : 420);
  } else if (what == launched || what == upgraded || what == founded) {
    add(Effect::unveiling, event.site, 0, 1100);
    if (what == launched) add(Effect::flight, event.site, 1050, 420);
  } else if (!event.dice.empty()) {
    roll_ = event;
    add(Effect::salvo, event.actor, 0, tumble_time);
    add(Effect::impact, event.target, tumble_time, 900);
  } else if (what == struck) {
    add(Effect::impact, event.actor, 0, 700);
  } else if (what == wrecked || what == scuttled || what == razed) {
    add(Effect::breakup, subject_of(event), roll_ ? tumble_time : 0, 900);
  } else if (event.site.card != no_card) {
    add(Effect::pulse, event.site, 0, 450);
  }
}

double Motion::start(const std::vector<Event>& events, const Scene& scene) {
  cues_.clear();
  roll_.reset();
  length_ = 0;
  for (const Event& event : events) add_cues(event);
  start_ = scene.is_fresh ? scene.time : scene.time - long_ago;
  age_ = scene.is_fresh ? 0 : long_ago;
  return scene.is_fresh ? length_ : 0;
}

void Motion::advance(Stage& stage) {
  age_ = static_cast<float>(std::max(stage.now - start_, 0.0));
  if (age_ < length_) stage.redraw_in(0);
}

bool Motion::is_flying(int ship) const {
  return std::ranges::any_of(cues_, [&](const Cue& cue) {
    return cue.effect == Effect::flight && cue.event.actor.ship == ship && age_ < cue.end;
  });
}

void Motion::draw_course_of(int ship) const {
  if (destination_) draw_course(body_of({.ship = ship}).at, *destination_);
}

void Motion::draw_cue(const Stage& stage, const Cue& cue, const Field& field, Rect map) const {
  const Event& event = cue.event;
  const Figure& subject = subject_of(event);
  const float share = progress(age_, cue.start, cue.end);
  switch (cue.effect) {
    case Effect::flight:
      return draw_flight(field.card(subject.card), subject.owner, cue.from, body_of(subject),
                         eased(share));
    case Effect::salvo:
      return draw_salvo(event, cue.from, body_of(event.target), share);
    case Effect::impact:
      return draw_impact(cue.from, event.amount, share);
    case Effect::breakup:
      return draw_breakup(field.card(subject.card), subject.owner, cue.from, share);
    case Effect::unveiling:
      return draw_unveiling(stage, field.card(event.cards.empty() ? subject.card : event.cards[0]),
                            event.player, body_of(event.site), map, share);
    case Effect::pulse:
      return draw_pulse(cue.from, colour_of_seat(event.player), share);
  }
}

void Motion::draw_on_map(Stage& stage, const Field& field, Rect map) const {
  const OwnColours art;
  static constexpr std::array names{"flight", "salvo", "impact", "breakup", "unveiling", "pulse"};
  for (const Cue& cue : cues_) {
    // An event from another device may name nothing.
    if (age_ < cue.start || age_ >= cue.end || subject_of(cue.event).card == no_card) continue;
    draw_cue(stage, cue, field, map);
    stage.spots.push_back({std::string{"effect."} + names[static_cast<int>(cue.effect)], map});
  }
}

void Motion::draw_dice(const Stage& stage, Rect box) const {
  if (!roll_) return;
  draw_panel(box, console, amber);
  Rect inside = box.inset(8, 4);
  const Rect words = inside.cut_right(std::max(inside.w * 0.36F, 112.0F), 4);
  const auto count = static_cast<int>(roll_->dice.size());
  const float step = std::min({inside.w / real(count), inside.h, 60.0F});
  for (int at = 0; at < count; ++at) {
    FastRandom tumble{static_cast<std::uint64_t>(age_ / 70) * 32 + at};
    const int roll = is_rolling() ? 1 + tumble.below(die_sides) : roll_->dice[at];
    const float hop = is_rolling() ? 4 * std::sin(age_ / 45 + real(at) * 2) : 0;
    const Colour settled = roll_->shot().hits_with(roll) ? theme::go : rgb(0x7A8A99);
    const Point middle = inside.middle() + Point{step * (real(at) - real(count - 1) / 2), hop};
    draw_die(Rect::around(middle, step * 0.86F, step * 0.86F), roll,
             is_rolling() ? theme::ink : settled);
  }
  const Phrase told = Phrase{is_rolling() ? "fleets.table.rolling" : "fleets.table.rolled"}
                          .with("needed", hit_name(roll_->shot()))
                          .with("damage", roll_->amount);
  draw_text_in(stage.say(told), words, 17, theme::ink);
}

}  // namespace retro::ui::fleets_table

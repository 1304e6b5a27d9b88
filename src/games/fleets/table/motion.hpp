#pragma once

// A move as it plays out: what happens when, and its dice.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "games/fleets/table/effects.hpp"
#include "ui/scene.hpp"
#include "ui/stage.hpp"

namespace retro::ui::fleets_table {

class Motion {
 public:
  /// Returns how long the scene's events take.
  double start(const std::vector<Event>& events, const Scene& scene);
  /// Call once a frame, before the rest.
  void advance(Stage& stage);

  /// Notes where something on the map is, by its name in moves.
  void note(const std::string& name, Body body) { bodies_[name] = body; }
  /// Where the commanded ship would end the flight that is being chosen.
  void note_destination(Point at) { destination_ = at; }
  void forget_destination() { destination_.reset(); }
  void draw_course_of(int ship) const;
  /// It is drawn on its way, and not where it will be.
  bool is_flying(int ship) const;
  /// The table must not show the result yet.
  bool is_rolling() const { return roll_ && age_ < tumble_time; }
  bool has_roll() const { return roll_.has_value(); }
  void put_dice_away() { roll_.reset(); }

  /// The spot of each effect that shows is `effect.NAME`.
  void draw_on_map(Stage& stage, const Field& field, Rect map) const;
  void draw_dice(const Stage& stage, Rect box) const;

 private:
  static constexpr float tumble_time = 560;

  enum class Effect : std::uint8_t { flight, salvo, impact, breakup, unveiling, pulse };
  struct Cue {
    Effect effect;
    Event event;
    /// Where its subject was before the move.
    Body from;
    float start = 0;
    float end = 0;
  };

  void add_cues(const Event& event);
  void draw_cue(const Stage& stage, const Cue& cue, const Field& field, Rect map) const;
  Body body_of(const Figure& figure) const;

  std::map<std::string, Body> bodies_;
  std::optional<Point> destination_;
  std::vector<Cue> cues_;
  std::optional<Event> roll_;
  double start_ = 0;
  float length_ = 0;
  float age_ = 0;
};

}  // namespace retro::ui::fleets_table

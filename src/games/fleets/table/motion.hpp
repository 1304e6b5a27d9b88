#pragma once

// A move as it plays out: flights, beams, blasts and dice.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "games/fleets/table/look.hpp"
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
  void note(const std::string& name, Point at) { places_[name] = at; }
  /// Where the commanded ship would end the flight that is being chosen.
  void note_destination(Point at) { destination_ = at; }
  void forget_destination() { destination_.reset(); }
  void draw_course(int ship) const;
  /// It is drawn on its way, and not where it will be.
  bool is_flying(int ship) const { return flight_ && flight_->ship == ship && age_ < flight_time; }
  /// The table must not show the result yet.
  bool is_rolling() const { return roll_ && age_ < tumble_time; }
  bool has_roll() const { return roll_.has_value(); }
  void put_dice_away() { roll_.reset(); }

  void draw_on_map(const Field& field) const;
  void draw_dice(const Stage& stage, Rect box) const;

 private:
  static constexpr float flight_time = 420;
  static constexpr float tumble_time = 520;
  static constexpr float blast_time = 480;

  struct Flight {
    int ship = 0;
    Point from;
  };
  struct Roll {
    Event event;
    Point from;
    Point to;
  };
  Point place_of(const std::string& name) const;
  Point place_of(const Figure& figure) const;

  std::map<std::string, Point> places_;
  std::optional<Point> destination_;
  std::optional<Flight> flight_;
  std::optional<Roll> roll_;
  std::vector<Point> blasts_;
  double start_ = 0;
  float length_ = 0;
  float age_ = 0;
};

}  // namespace retro::ui::fleets_table

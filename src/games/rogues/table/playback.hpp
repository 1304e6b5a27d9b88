#pragma once

#include <optional>
#include <vector>

#include "games/rogues/table/shop_floor.hpp"

namespace retro::ui::rogues_table {

/// Plays a move's happenings out, one after another. Times are the page's.
class Playback {
 public:
  void start(const State& before, const Trace& trace, double now);
  void advance_to(double now);
  void skip();
  /// Goes round 1, 2 and 4.
  void change_speed() { speed_ = speed_ == 4 ? 1 : speed_ * 2; }

  int speed() const { return speed_; }
  bool is_playing() const { return done_ < beats_.size(); }
  double time_left() const { return is_playing() ? (length_ - position_) / speed_ : 0; }
  /// The table as far as it has got. Its agenda and its occupants are not kept up.
  const State& state() const { return state_; }
  /// The Bot whose turn it is, or `none`.
  PieceId actor() const { return actor_; }
  /// The slot that the actor obeys, if it is a Retro.
  int slot() const { return slot_; }
  /// The Calamity that is being shown.
  std::optional<int> card() const;

  /// The sound of what has begun since the last call, or nothing.
  std::string take_sound();

  Pose pose_of(const ShopFloor& floor, PieceId piece) const;
  void draw_effects(const ShopFloor& floor) const;

 private:
  struct Beat {
    Happening happening;
    double start = 0;
    double length = 0;
  };

  /// How far a beat has got, from 0 to 1.
  float age_of(const Beat& beat) const;
  bool has_begun(std::size_t beat) const {
    return beat < beats_.size() && beats_[beat].start <= position_;
  }
  void complete(const Happening& happening);

  State state_;
  std::vector<Beat> beats_;
  std::size_t done_ = 0;
  std::size_t heard_ = 0;
  double position_ = 0;
  double length_ = 0;
  double now_ = 0;
  int speed_ = 1;
  PieceId actor_ = none;
  int slot_ = none;
};

}  // namespace retro::ui::rogues_table

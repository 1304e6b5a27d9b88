#pragma once

// What stands at a world, as both the map and the close-up show it.

#include "games/fleets/table/draw_context.hpp"

namespace retro::ui::fleets_table {

/// Anything smaller is pressed in the close-up.
inline constexpr float least_pressable = 26;

enum class Scale : std::uint8_t { map, close_up };

/// The close-up's spots have the names of the map's, after `close.`.
inline std::string spot_in(Scale scale, const std::string& name) {
  return scale == Scale::close_up ? "close." + name : name;
}

/// An upgrade, or a card under construction.
struct Work {
  Pick pick;
  std::string spot;
  Phrase label;
  /// `no_card` for whoever may not know it.
  CardId card = no_card;
  std::string name;
  /// An upgrade's damage if it has any, or a project's counters.
  std::string note;

  bool is_upgrade() const { return pick.what == Pick::What::upgrade; }
};

Work work_of(const DrawContext& context, Seat seat, const Project& project);
std::vector<Work> works_at(const DrawContext& context, Place place);
/// What the commanded ship would pay to get there, or `none` if it cannot.
int fare_to(const DrawContext& context, Orbit orbit);

// Each of these explains the box, and lets it be pressed.
void offer_world(const DrawContext& context, Rect box, Place place, Scale scale);
void offer_work(const DrawContext& context, Rect box, const Work& work, Scale scale);
void offer_orbital(const DrawContext& context, Rect box, Orbit orbit, Scale scale);

void draw_ground(const DrawContext& context, Point middle, float radius, Place place);
/// What a transfer there costs, at the right end of `box`, which loses that room. With
/// `shows_track`, the costs of the tracker's next turns follow it.
void cut_toll(const DrawContext& context, Rect& box, Place place, bool shows_track);
void draw_vessel(const DrawContext& context, Rect cell, const Ship& ship, Scale scale);
void draw_wreckage(const DrawContext& context, Rect cell, int debris);

}  // namespace retro::ui::fleets_table

#pragma once

// What each feature of a board is worth, as assets/games/tetro/weights.json gives it.

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "games/tetro/rules/tetro.hpp"

namespace retro::tetro {

/// appraiser.cpp shows what each one counts.
enum class Feature : std::uint8_t {
  symbol_far,
  symbol_near,
  symbol_bare,
  symbol_ready,
  symbol_clean,
  symbol_choices,
  symbol_last_copy,
  symbol_won,
  half_row_lacks_1,
  half_row_lacks_2,
  half_row_lacks_3,
  half_row_lacks_4,
  half_row_level,
  half_row_won,
  meeple_kept,
  meeple_bare,
  meeple_low,
  meeple_far,
  meeple_at_risk,
  meeple_bridged,
  meeple_walled,
  room,
  room_a_piece,
  room_under_0,
  room_under_4,
  room_under_8,
  room_under_12,
  room_over_16,
  room_above,
  room_early,
  small_pieces,
  dominoes,
  small_pieces_late,
  column_open,
  column_late,
  column_depth,
  gold_open,
  gold_late,
  gold_depth,
  gold_cramped,
  step_1,
  step_2,
  step_3,
  step_more,
  well_2,
  well_3,
  spread,
  top_slot,
  shape_gone,
  shapes_gone,
  shape_last,
  shape_exposed,
  pink_held,
  gift_open,
  trap_open,
  trap_bare,
  objective_linear,
  objective_whole,
  area_open,
  area_step,
  shelter_lacks_1,
  shelter_lacks_2,
  shelter_lacks_3,
  shelter_lacks_4,
  demand_lost,
  demand_tight,
  demand_progress,
  reserve_taken,
  full_row_won,
  full_row_alive,
  full_row_lacks
};
inline constexpr int feature_count = static_cast<int>(Feature::full_row_lacks) + 1;
using Weights = std::array<float, feature_count>;

/// The set `plain`, and what an objective, a level or the advanced side adds to it.
struct WeightBook {
  std::map<std::string, Weights> sets;
  /// By objective: the mean score that it led to.
  std::map<std::string, float> promise;

  Weights weights_for(const Options& options, const Objective* objective) const;
};

const WeightBook& built_in_weights();
std::string weights_text(const WeightBook& book);

}  // namespace retro::tetro

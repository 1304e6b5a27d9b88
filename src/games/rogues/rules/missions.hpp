#pragma once

// Floors for one player that are set up already: the campaign's, and each date's. Records replay
// on them, so a released one never changes.

#include "games/rogues/rules/content.hpp"

namespace retro::rogues {

struct Mission {
  Scenario scenario;
  /// It waits at the floor's first door.
  int retro = 0;
  /// The type of Rogue on the start squares of each rank. The player holds the card of the first.
  std::vector<int> cast;
  /// In the deck.
  int catastrophes = 0;
  /// The most rounds that earn two stars, and three. A daily has none, and is scored in points.
  std::array<int, 2> star_rounds{};

  bool is_daily() const { return star_rounds[0] == 0; }
};

/// Those of assets/games/rogues/missions.json.
const std::vector<Mission>& campaign_missions();
/// Those and a pack's, all with its Bots and cards.
const std::vector<Mission>& missions_under(ContentSource source);
const Mission& daily_mission(const std::string& date);

}  // namespace retro::rogues

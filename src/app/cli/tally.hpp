#pragma once

#include "core/json_fwd.hpp"
#include "match/match.hpp"

namespace retro::cli {

struct Ending {
  int moves = 0;
  /// Empty for a game that went on too long.
  std::optional<Outcome> outcome;
};

void to_json(Json& json, const Ending& ending);
void from_json(const Json& json, Ending& ending);

inline Ending ending_of(const Match& match) {
  return {match.now().moves_made, match.now().outcome};
}

/// The wins and scores of each seat over some games.
Json tally_of(const std::vector<Ending>& endings, int seats);

}  // namespace retro::cli

#pragma once

// The games that this program has. CMake writes `all_listings` from the
// `retro_game` lines: the command line has every game, and a page's module only one.

#include "app/calls.hpp"
#include "match/replay.hpp"

namespace retro {

struct Computer;
struct Coach;
struct Solver;

/// All of a game but its table.
struct Listing {
  const Rules* rules;
  const Computer* computer;
  /// The same search for every game, if the program `offers_baselines`.
  const Computer* monte_carlo;
  /// Null if it has none.
  const Coach* coach;
  /// For its own screens in web/games/ID.
  Calls calls;
  /// Null unless its puzzles are judged by search.
  const Solver* solver = nullptr;
};

/// A page's module says no, which keeps them out of the download.
bool offers_baselines();

const std::vector<Listing>& all_listings();
std::vector<const Rules*> all_rules();
/// An unknown id is a Problem.
const Listing& listing_for(std::string_view game);
inline const Rules& rules_for(std::string_view game) { return *listing_for(game).rules; }

/// Replays a record of any of them.
Replayed open_record(const Record& record);

/// An Effort's `is_late`, for a time that starts now.
std::function<bool()> late_after(std::int64_t milliseconds);

}  // namespace retro

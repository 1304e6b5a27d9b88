#pragma once

#include "games/rogues/rules/foresight.hpp"
#include "search/effort.hpp"

namespace retro::rogues {

struct Skill {
  /// How many programs of each length are made longer.
  std::size_t width = 0;
  /// The most that is added at random to each program's worth.
  int blur = 0;
  /// How many of the best programs a lone Retro judges by the round after, too. With teammates,
  /// the deal and their programs make that round too hard to foresee.
  std::size_t finalists = 1;
  /// How many times the programs of a team of computers are planned together, each in a new order.
  int team_plans = 0;
};

/// Along rows and columns, whatever is in the way.
int squares_to_a_rogue(const State& state, Seat seat);

/// Plays out the rest of the round, and says how well it leaves the team.
int worth_at_end(Outlook& outlook);

/// The best program found, with the teammates' programs and drafts as they stand.
Program plan_program(const State& state, Seat seat, Skill skill, Budget& budget,
                     FastRandom& random);

}  // namespace retro::rogues

#pragma once

#include "games/rogues/computer/planner.hpp"

namespace retro::rogues {

/// How well the round would leave the team, with every program and draft as it stands.
int worth_of_drafts(const State& state);

/// The seat's part in the best plan found for it and for those `partners` that have yet to commit.
Program plan_with_team(const State& state, Seat seat, SeatSet partners, Skill skill, Budget& budget,
                       FastRandom& random);

}  // namespace retro::rogues

// Whoever plans first takes the easiest Rogues, so the team plans in many orders, and each member
// then looks for a better answer to what the others do.

#include "games/rogues/computer/team.hpp"

#include <algorithm>

namespace retro::rogues {
namespace {

struct Team {
  State state;
  int worth = worth_of_drafts(state);

  void improve(Seat seat, std::size_t width, Budget& budget, FastRandom& random) {
    Program& program = state.crews[seat].program;
    const Program before = program;
    program = plan_program(state, seat, {.width = width}, budget, random);
    const int after = worth_of_drafts(state);
    if (after < worth) program = before;
    worth = std::max(worth, after);
  }
};

}  // namespace

int worth_of_drafts(const State& state) {
  Outlook outlook{state};
  outlook.begin();
  return worth_at_end(outlook);
}

Program plan_with_team(const State& state, Seat seat, SeatSet partners, Skill skill, Budget& budget,
                       FastRandom& random) {
  constexpr std::size_t glance = 350;
  std::vector<Seat> members = actors(state).seats();
  std::erase_if(members, [&](Seat other) { return other != seat && !partners.contains(other); });
  if (members.size() == 1 || skill.team_plans == 0)
    return plan_program(state, seat, skill, budget, random);

  Team best{state};
  // Its own program comes first, so that it has one however soon the time runs out.
  best.improve(seat, glance, budget, random);
  Team team = best;
  for (int plan = 0; plan < skill.team_plans && !budget.is_gone(); ++plan) {
    for (int at = static_cast<int>(members.size()) - 1; at > 0; --at) {
      std::swap(members[at], members[random.below(at + 1)]);
    }
    for (const Seat member : members) team.improve(member, glance, budget, random);
    for (const Seat member : members) team.improve(member, glance, budget, random);
    if (team.worth > best.worth) best = team;
    // Two of the best plan's programs are wiped, or all of them.
    State fresh = best.state;
    for (std::size_t at = 0; at < (plan % 2 == 0 ? members.size() : 2); ++at)
      fresh.crews[members[at]].program = {};
    team = {fresh};
  }
  return best.state.crews[seat].program;
}

}  // namespace retro::rogues

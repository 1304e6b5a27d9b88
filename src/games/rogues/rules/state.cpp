#include "games/rogues/rules/state.hpp"

#include <algorithm>
#include <numeric>

namespace retro::rogues {

bool State::has_perk(PieceId piece, Perk perk) const {
  if (!is_retro(piece) || crews[piece].upgrades.none()) return false;
  for (std::size_t card = 0; card < content().upgrades.size(); ++card) {
    if (crews[piece].upgrades[card] && content().upgrades[card].perk == perk) return true;
  }
  return false;
}

int State::rogues_left() const {
  int count = 0;
  for (PieceId piece = most_seats; piece <= content().boss(); ++piece) {
    if (pieces[piece].at != nowhere) ++count;
  }
  return count;
}

int State::figures_in_play(int type) const {
  const RogueType& rogue = content().rogues[type];
  int count = 0;
  for (int figure = 0; figure < rogue.figures; ++figure) {
    if (pieces[rogue.first_figure + figure].at != nowhere) ++count;
  }
  return count;
}

int State::catches_of(Seat seat) const {
  return std::accumulate(crews[seat].catches.begin(), crews[seat].catches.end(), 0);
}

int State::cards_in_deck(int kind) const {
  if (kind != catastrophe_card) return content().calamities[kind].copies - discards[kind];
  const int copies = options.mission != nullptr ? options.mission->catastrophes
                                                : content().catastrophes[options.difficulty];
  return copies - catastrophes - buried;
}

int State::cards_in_deck() const {
  int count = 0;
  for (int kind = 0; kind < std::ssize(content().calamities); ++kind) count += cards_in_deck(kind);
  return count;
}

Facing State::side_of(Seat seat) const { return turned(south, seats() == 2 ? 2 * seat : seat); }

int State::slots_of(Seat seat) const {
  return usual_slots + (has_perk(seat, Perk::slot) ? 1 : 0) - now.jam;
}

int State::working_slots_of(Seat seat) const {
  return pieces[seat].is_stunned && !has_perk(seat, Perk::gyro) ? slots_when_stunned : most_slots;
}

Allowance State::allowance_of(Seat seat) const {
  Allowance allowance = content().retros[crews[seat].retro].allowance;
  for (const Perk perk : {Perk::loader, Perk::shooter, Perk::hacker}) {
    // These perks stand in the order of the stripes.
    if (has_perk(seat, perk)) ++allowance[static_cast<std::size_t>(perk)];
  }
  return allowance;
}

}  // namespace retro::rogues

#pragma once

// Everyone has to place the leader's card, so a good lead suits the leader and nobody else.

#include "games/tetro/computer/search.hpp"

namespace retro::tetro {

/// What each card in a leader's hand would leave the rivals' boards worth.
class RivalsProspects {
 public:
  /// It has a budget of its own. Where there is no lead to choose, it charges nothing.
  RivalsProspects(const View& view, const Effort& effort);

  /// Takes that from the value of each plan, and sorts the best to the front.
  void charge(std::vector<Plan>& plans) const;

 private:
  std::map<Card, float> by_card_;
};

}  // namespace retro::tetro

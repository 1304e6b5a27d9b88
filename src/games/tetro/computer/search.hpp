#pragma once

// Looking ahead over the cards that can still come.

#include <vector>

#include "games/tetro/computer/appraiser.hpp"
#include "search/effort.hpp"

namespace retro::tetro {

/// One way to get through this round.
struct Plan {
  /// The move that begins it.
  Move first;
  Node result;
  /// The shapes on the cards that are still in the hand afterwards.
  Card kept = no_card;
  float value = 0;
};

/// Every way to place for a card, unvalued.
std::vector<Plan> plans_for(const Appraiser& appraiser, const Node& node, Card card);
/// Every plan for a viewer who is to play a card or to place, unvalued.
std::vector<Plan> plans_in(const View& view, const Appraiser& appraiser);

class Search {
 public:
  Search(const View& view, const Appraiser& appraiser, Budget& budget);

  /// Values the plans by looking `depth` further rounds ahead, and sorts the best to the front.
  /// If the budget runs out it leaves them as they were, and returns false.
  bool rank(std::vector<Plan>& plans, int depth, int breadth);
  /// After this one.
  int rounds_left() const { return rounds_ - view_.round.finished - 1; }

 private:
  using ByShape = std::array<float, card_shapes>;

  /// What a board is worth before the card of round `round`, counted from 0.
  float expect(const Node& node, int round, Card held, int depth, int breadth);
  float best_drop(const Node& node, Shape shape, int round, Card held, int depth, int breadth);
  float over_cards(const ByShape& values, float pass_value, Card held, int draws) const;

  const View& view_;
  const Appraiser& appraiser_;
  Budget& budget_;
  int rounds_;
  std::vector<Card> unseen_;
};

}  // namespace retro::tetro

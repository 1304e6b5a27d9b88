#pragma once

// Finds decks that are strong, and a fair match for each other, in the hands of `hard`.

#include <string>
#include <vector>

#include "core/chance.hpp"
#include "games/fleets/rules/content.hpp"

namespace retro::fleets {

class DeckSearch {
 public:
  enum class Aim : std::uint8_t { strength, fairness };

  DeckSearch(std::vector<DeckList> decks, std::uint64_t seed);

  /// Tries variations of each deck in turn, and keeps one if it serves the aim better over so many
  /// games against each other deck. A deck takes no new type of bomber, and so keeps its plan.
  /// Returns the unfairness that is left.
  double improve(Aim aim, int games);
  /// As assets/games/fleets/fair-decks.json has them.
  std::string text() const;

 private:
  struct Tally {
    double points = 0;
    double draws = 0;
    double games = 0;
  };
  using Row = std::vector<Tally>;
  struct Candidate {
    Deck deck;
    Row row;
  };

  Candidate variation_of(int index);
  void play_more(int index, Candidate& candidate, int games);
  double cost_of(Aim aim, int index, const Row& row) const;

  std::vector<DeckList> decks_;
  /// By deck and opponent.
  std::vector<Row> table_;
  FastRandom random_;
};

}  // namespace retro::fleets

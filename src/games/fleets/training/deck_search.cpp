#include "games/fleets/training/deck_search.hpp"

#include <algorithm>
#include <cmath>

#include "core/json.hpp"
#include "games/fleets/computer/weights.hpp"
#include "games/fleets/rules/notation.hpp"
#include "games/fleets/training/sparring.hpp"
#include "search/parallel.hpp"

namespace retro::fleets {
namespace {

double squared_beyond(double amount, double allowed) {
  return std::pow(std::max(std::abs(amount) - allowed, 0.0), 2);
}

}  // namespace

DeckSearch::DeckSearch(std::vector<DeckList> decks, std::uint64_t seed)
    : decks_(std::move(decks)), table_(decks_.size(), Row(decks_.size())), random_(seed) {}

double DeckSearch::improve(Aim aim, int games) {
  constexpr int variations = 27;
  const auto count = static_cast<int>(decks_.size());
  const auto keep = [&](int index, const Candidate& candidate) {
    decks_[index].cards = candidate.deck;
    table_[index] = candidate.row;
    for (int other = 0; other < count; ++other) {
      const Tally& tally = candidate.row[other];
      table_[other][index] = {tally.games - tally.points, tally.draws, tally.games};
    }
  };
  const auto incumbent_at = [&](int index) {
    Candidate incumbent{decks_[index].cards, table_[index]};
    play_more(index, incumbent, games / 2 + 1);
    return incumbent;
  };
  for (int index = 0; index < count && table_[count - 2][count - 1].games == 0; ++index)
    keep(index, incumbent_at(index));

  for (int index = 0; index < count; ++index) {
    const auto cost = [&](const Candidate& one) { return cost_of(aim, index, one.row); };
    // Decks are made even by raising the weak, before any is made worse.
    if (aim == Aim::strength && cost_of(aim, index, table_[index]) < -0.3) continue;
    std::vector<Candidate> candidates(variations);
    for (Candidate& candidate : candidates) candidate = variation_of(index);
    for (; candidates.size() > 1; candidates.resize(candidates.size() / 3)) {
      for (Candidate& candidate : candidates)
        play_more(index, candidate, games / static_cast<int>(candidates.size()) + 1);
      std::ranges::stable_sort(candidates, {}, cost);
    }
    // The games that picked it out flatter it.
    candidates.front().row = Row(count);
    play_more(index, candidates.front(), games);
    keep(index, std::ranges::min(incumbent_at(index), candidates.front(), {}, cost));
  }
  return cost_of(Aim::fairness, 0, table_[0]);
}

DeckSearch::Candidate DeckSearch::variation_of(int index) {
  const Content& content = built_in_content();
  Deck deck = decks_[index].cards;
  Deck pool = deck;
  const auto offer = [&](CardId card) {
    if (content[card].kind != Kind::homeworld && content[card].bombardment == 0)
      pool.push_back(card);
  };
  for (CardId card = 0; card < std::ssize(content.cards); ++card) offer(card);
  for (const DeckList& other : decks_) std::for_each_n(other.cards.begin(), 12, offer);
  for (int change = random_.below(4); change >= 0; --change) deck = varied(deck, pool, random_);
  return {deck, Row(decks_.size())};
}

void DeckSearch::play_more(int index, Candidate& candidate, int games) {
  const auto count = static_cast<int>(decks_.size());
  const Doctrine& hard = built_in_weights().hard;
  const std::uint64_t seed = random_.next();
  const auto opponent_in = [&](int game) { return (index + 1 + game % (count - 1)) % count; };
  const std::vector<float> results = in_parallel(games * (count - 1), [&](int game) {
    return result_of({candidate.deck, decks_[opponent_in(game)].cards}, {hard, hard}, seed + game);
  });
  for (int game = 0; game < std::ssize(results); ++game) {
    Tally& tally = candidate.row[opponent_in(game)];
    tally = {tally.points + results[game], tally.draws + (results[game] == 0.5F ? 1 : 0),
             tally.games + 1};
  }
}

/// Of the table as it would be with this row for one deck.
double DeckSearch::cost_of(Aim aim, int index, const Row& row) const {
  const auto count = static_cast<int>(decks_.size());
  double cost = 0;
  for (int deck = 0; deck < count; ++deck) {
    double lead = 0;
    for (int other = 0; other < count; ++other) {
      if (other == deck) continue;
      const Tally& tally = deck == index    ? row[other]
                           : other == index ? row[deck]
                                            : table_[deck][other];
      const double edge = (tally.points / tally.games - 0.5) * (other == index ? -1 : 1);
      const double draws = tally.draws / tally.games;
      lead += edge / (count - 1);
      if (aim == Aim::strength && deck == index) cost += draws - edge;
      if (aim == Aim::fairness)
        cost += squared_beyond(edge, 0.04) + 4 * squared_beyond(draws, 0.03);
    }
    if (aim == Aim::fairness) cost += 6 * lead * lead;
  }
  return cost;
}

std::string DeckSearch::text() const {
  Json lists = Json::object();
  for (const DeckList& list : decks_) lists[list.title] = card_ids(built_in_content(), list.cards);
  return json_text(lists);
}

}  // namespace retro::fleets

#pragma once

#include "app/catalogue.hpp"
#include "match/adapter.hpp"
#include "search/advice.hpp"
#include "search/mcts.hpp"
#include "search/solver.hpp"

namespace retro {

/// For src/games/ID/listing.cpp. A judge that is also Coaching gives the game hints and reviews.
template <Game G, Judgement<G> J = MonteCarlo<G>>
Listing listing_of(Calls calls = {}) {
  Listing listing{&rules_of<G>, &computer_of<G, J>,
                  offers_baselines() ? &computer_of<G, MonteCarlo<G>> : nullptr, nullptr,
                  std::move(calls)};
  if constexpr (Coaching<J, G>) listing.coach = &coach_of<G, J>;
  return listing;
}

}  // namespace retro

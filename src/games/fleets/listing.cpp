#include "app/listing.hpp"

#include "games/fleets/computer/judgement.hpp"
#include "games/fleets/computer/strike.hpp"
#include "games/fleets/deck_calls.hpp"

namespace retro {

Listing fleets_listing() {
  Listing listing = listing_of<fleets::Fleets, fleets::Judge>(fleets::deck_calls());
  listing.solver = &solver_of<fleets::Fleets, fleets::Strike>;
  return listing;
}

}  // namespace retro

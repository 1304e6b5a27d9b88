#include "app/listing.hpp"

#include "games/fleets/computer/judgement.hpp"
#include "games/fleets/deck_calls.hpp"

namespace retro {

Listing fleets_listing() { return listing_of<fleets::Fleets, fleets::Judge>(fleets::deck_calls()); }

}  // namespace retro

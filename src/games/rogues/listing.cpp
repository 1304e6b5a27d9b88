#include "app/listing.hpp"

#include "games/rogues/computer/judgement.hpp"

namespace retro {

Listing rogues_listing() { return listing_of<rogues::Rogues, rogues::Judge>(); }

}  // namespace retro

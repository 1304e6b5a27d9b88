#include "app/listing.hpp"

#include "games/dragons/computer/judgement.hpp"

namespace retro {

Listing dragons_listing() { return listing_of<dragons::Dragons, dragons::Judge>(); }

}  // namespace retro

#include "app/listing.hpp"

#include "games/rogues/computer/judgement.hpp"
#include "games/rogues/computer/roundup.hpp"

namespace retro {

Listing rogues_listing() {
  Listing listing = listing_of<rogues::Rogues, rogues::Judge>();
  listing.solver = &solver_of<rogues::Rogues, rogues::Roundup>;
  return listing;
}

}  // namespace retro

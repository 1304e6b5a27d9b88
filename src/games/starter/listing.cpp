#include "app/listing.hpp"

#include "games/starter/rules/starter.hpp"

namespace retro {

// With no judge of its own after it, a game is played by Monte Carlo search.
Listing starter_listing() { return listing_of<starter_game::StarterGame>(); }

}  // namespace retro

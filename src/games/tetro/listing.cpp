#include "app/listing.hpp"

#include "games/tetro/computer/judgement.hpp"

namespace retro {

Listing tetro_listing() { return listing_of<tetro::Tetro, tetro::Judge>(); }

}  // namespace retro

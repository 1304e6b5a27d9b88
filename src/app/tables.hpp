#pragma once

#include "app/catalogue.hpp"
#include "core/json.hpp"
#include "ui/table.hpp"

namespace retro {

/// CMake writes it, in the order of the listings.
const std::vector<ui::TableMaker>& all_table_makers();

/// From a Setup's JSON.
inline std::unique_ptr<ui::Table> table_for(const Json& setup) {
  const Listing& listing = listing_for(text_at(setup, "game"));
  return all_table_makers()[&listing - all_listings().data()](
      read_setup(listing.rules->info(), setup));
}

}  // namespace retro

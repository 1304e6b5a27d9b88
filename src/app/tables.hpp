#pragma once

#include <memory>

#include "app/catalogue.hpp"
#include "core/json.hpp"
#include "ui/dragons/table.hpp"
#include "ui/fleets/table.hpp"
#include "ui/rogues/table.hpp"
#include "ui/tetro/table.hpp"

namespace retro {

/// From a Setup's JSON.
inline std::unique_ptr<ui::Table> table_for(const Json& setup) {
  using Result = std::unique_ptr<ui::Table>;
  return Games::with<Result>(text_at(setup, "game"), [&]<class Listing>(Listing) -> Result {
    return std::make_unique<typename Listing::Table>(read_setup(Listing::Game::info(), setup));
  });
}

}  // namespace retro

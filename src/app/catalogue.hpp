#pragma once

// Every game. Each program asks only for the parts that it needs, and links no others.

#include <string>
#include <string_view>

#include "computer/dragons/judgement.hpp"
#include "computer/fleets/judgement.hpp"
#include "computer/rogues/judgement.hpp"
#include "computer/tetro/judgement.hpp"
#include "core/text.hpp"
#include "games/dragons/dragons.hpp"
#include "games/fleets/fleets.hpp"
#include "games/rogues/rogues.hpp"
#include "games/tetro/tetro.hpp"

namespace retro {

namespace ui {
class DragonsTable;
namespace arcade {
class TetroTable;
}
namespace tactical {
class FleetsTable;
}
namespace factory {
class RoguesTable;
}
}  // namespace ui

template <Game G, class J, class T>
struct Listing {
  using Game = G;
  using Judge = J;
  using Table = T;
};

template <class... Listings>
struct Catalogue {
  static std::vector<const GameInfo*> infos() { return {&Listings::Game::info()...}; }

  /// Calls `use` with the listing of the game `id`. An unknown id is a Problem.
  template <class Result, class Use>
  static Result with(std::string_view id, Use use) {
    Result result{};
    const std::string wanted = lower_case(id);
    const auto offer = [&](auto listing) {
      if (decltype(listing)::Game::info().id != wanted) return false;
      result = use(listing);
      return true;
    };
    if (!(offer(Listings{}) || ...)) {
      refuse(Phrase{"problem.game"}.quoting(id).with("known",
                                                     joined({Listings::Game::info().id...}, ", ")));
    }
    return result;
  }
};

using Games = Catalogue<Listing<dragons::Dragons, dragons::Judge, ui::DragonsTable>,
                        Listing<tetro::Tetro, tetro::Judge, ui::arcade::TetroTable>,
                        Listing<fleets::Fleets, fleets::Judge, ui::tactical::FleetsTable>,
                        Listing<rogues::Rogues, rogues::Judge, ui::factory::RoguesTable>>;

}  // namespace retro

#pragma once

#include "app/cli/survey.hpp"
#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {

/// Every pair of the decks, each deck over the field, the first player's score, and each card's
/// part in the games. A lone deck plays itself.
Json balance_of(const std::vector<DeckList>& decks, const Options& options, const Effort& effort,
                cli::Survey& survey);

}  // namespace retro::fleets

#pragma once

#include "games/fleets/rules/fleets.hpp"

namespace retro::fleets {

/// A state that the view could be of, in which the other seat's hidden cards go with those that it
/// has in play. They are the rest of a ready-made deck only while nothing seen rules that deck out.
State likely_world(const View& view, FastRandom& random);

/// Apart from the Homeworld.
std::vector<CardId> cards_in_play(const Field& field, Seat seat);

}  // namespace retro::fleets

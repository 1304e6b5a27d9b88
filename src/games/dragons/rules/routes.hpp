#pragma once

// The ways in which a piece travels, step by step. Everything about movement derives from these.

#include <vector>

#include "games/dragons/rules/board.hpp"

namespace retro::dragons {

/// The start, then each space entered. The last may lie on the rim.
using Route = std::vector<Space>;

/// Every route on an empty board, except those that end where they began.
std::vector<Route> routes_from(Movement movement, Kind kind, Space start);

/// Where the piece comes to stand: from the rim it falls into the centre.
Space destination_of(const Route& route);

/// The spaces that must be empty for the route to be open.
SpaceSet gates_of(Movement movement, const Route& route);

/// The shortest open route of a legal move.
Route route_of(Movement movement, const Board& board, Move move);

}  // namespace retro::dragons

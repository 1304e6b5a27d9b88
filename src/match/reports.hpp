#pragma once

// All that leaves the host, as JSON. web/engine/reports.ts has their schemas.

#include "match/host.hpp"

namespace retro {

/// What everyone may know of the match as it stands.
Json status_report(const Host& host);

/// What a seat or a spectator sees after `moves` moves. Only the present lists legal moves.
Json snapshot_report(const Host& host, Seat viewer, int moves);

/// The events that a viewer was told, by step, from step `first` on.
Json log_report(const Match& match, Seat viewer, int first);

}  // namespace retro

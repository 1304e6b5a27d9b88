#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/rogues/rules/state.hpp"

namespace retro::rogues {

/// One small thing that the rules did. In order, these take the table from one state to the next.
struct Happening {
  enum class Kind : std::uint8_t {
    // For the eye alone.
    /// `value` is the facing.
    appears,
    /// A Rogue's turn begins.
    acts,
    /// `value` is the slot.
    obeys,
    moves,
    /// It is moved by another. `value` is 1 if the next move goes with it.
    slides,
    /// `value` is the new facing.
    turns,
    /// `value` is the way that it failed to go.
    bumps,
    stands,
    // For these, `at` is where the effect ends.
    shocks,
    lasers,
    flames,
    signals,
    shoves,
    /// `value` is 1 for a pull.
    beams,

    // These have words too.
    stunned,
    unharmed,
    falls,
    wrecked,
    opened,
    fills,
    rescued,
    turned_away,
    /// `value` is the seat.
    caught,
    /// `value` is the Bot that it drives from now on.
    hacks,
    /// A run is over. `value` is the facing.
    stops,
    waits,
    placed,
    enters,
    // For these, the piece is a seat's Retro, and `value` a type or a card.
    chooses,
    lines_up,
    dealt,
    /// `value` is the packed program.
    ready,
    upgrades,
    gives_up,
    buries,
    draws,
    no_surplus,
    reshuffled,
    /// `value` is its number.
    round,
  };
  Kind kind = Kind::appears;
  PieceId piece = 0;
  Square at = nowhere;
  int value = 0;
  bool operator==(const Happening&) const = default;
};

using Trace = std::vector<Happening>;

}  // namespace retro::rogues

#pragma once

// Looking ahead through a round, for the table's forecast and for the computers. No Calamity is
// drawn, since nobody knows what it would be.

#include <bitset>
#include "games/rogues/rules/happening.hpp"
#include "games/rogues/rules/rogues.hpp"

namespace retro::rogues {

struct Outlook {
  State state;
  /// Those that the round has called for, besides its last.
  int calamities = 0;
  /// Those that have been earned. They are counted, and not chosen.
  int upgrades = 0;

  /// Sets the round going, with every draft as it stands.
  void begin();
  /// Whether all that is left of the round is its last Calamity, or less.
  bool is_at_end() const;
  /// Does the next task. A Shove or a PROGRAM is guessed to go the way that ends its run best.
  void step(Trace* trace = nullptr);
  void answer(const Move& move, Trace* trace = nullptr);
  void finish(Trace* trace = nullptr);
  /// How well the team stands, roughly in hundredths of a Rogue.
  int merit() const;
};

/// The Retro, whatever it moves or harms in its own run, and whatever moves or harms it.
std::bitset<most_pieces> touched_by(const Trace& trace, PieceId retro);

/// What this Rogue would do if it moved now, and nothing else did.
Trace lone_move(const State& state, PieceId rogue);

}  // namespace retro::rogues

#pragma once

#include "games/fleets/rules/fleets.hpp"
#include "support/testing.hpp"

namespace retro::testing {

/// A match from the lines that follow `retro 1` and `game fleets`.
Match fleets_match(const std::string& lines);

/// A Fleets match from a position, which is played by whoever is to move.
class War {
 public:
  explicit War(const std::string& position, const std::string& dice = "");

  /// Moves with commas between them.
  War& play(const std::string& moves);
  /// The reason against a move, or "". The match stays as it is.
  std::string refusal(const std::string& move) const;
  /// The legal moves that begin so.
  std::vector<std::string> moves(const std::string& start = "") const;

  const Match& match() const { return match_; }
  fleets::State state() const;
  fleets::Field field() const { return state().field; }
  /// The item of the position that begins so, such as `s1` or `mars`, or "" if there is none.
  std::string item(const std::string& start) const;
  /// A pile of a seat's, as the position writes it.
  std::string pile(Seat seat, const std::string& name) const;

 private:
  Match match_;
};

}  // namespace retro::testing

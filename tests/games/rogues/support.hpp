#pragma once

#include <deque>

#include "games/rogues/rules/happening.hpp"
#include "games/rogues/rules/rogues.hpp"
#include "support/testing.hpp"

namespace retro::rogues {

/// A game on a small drawn floor, in its second round.
///
/// Rows are parted by `/`, and a row that starts with `+` holds the walls between two others.
/// Between squares, `|` is a wall, and at either end of a row `=` is a door. A square is `..`, a
/// pit
/// `()`, a filled pit `##`, a crate `[]`, or a Bot's initial and `^>v<`, or `nesw` if it is
/// stunned. Retros have small letters, and take their seats in reading order.
///
/// A Rogue stands still unless its card is dealt. Calamities are False Alarms unless scripted.
class Shop : Chance {
 public:
  explicit Shop(const std::string& drawing);
  Shop(const Shop&) = delete;
  Shop& operator=(const Shop&) = delete;

  Shop& deal(const std::string& type, Seat seat = 0);
  Shop& give(const std::string& upgrade, Seat seat = 0);
  /// Seats one more Retro, outside the door of this square.
  Shop& wait(const std::string& type, const std::string& door);
  Shop& luck(const std::string& results);
  /// Moves parted by commas. Each is made by the first seat that may act.
  Shop& play(const std::string& moves);

  std::string picture() const;
  /// The first actor's, parted by commas.
  std::string moves() const;
  std::string refusal_of(const std::string& move) const;
  /// How often this has happened.
  int count(Happening::Kind kind) const;
  int calamities() const { return count(Happening::Kind::draws); }

  Content content = built_in_content();
  Scenario scenario;
  State state;
  Trace trace;

 private:
  int pick(int count, const Namer& name) override;
  void place(Square square, std::string_view mark);

  std::string drawing_;
  /// Where each square's mark is in the drawing.
  std::vector<std::size_t> marks_;
  std::deque<std::string> script_;
  int retros_ = 0;
};

/// The floor after these moves.
inline std::string after(const std::string& drawing, const std::string& moves) {
  return Shop{drawing}.play(moves).picture();
}

/// The floor after one type of Rogue has moved, and one Retro has run nothing.
inline std::string after_rogues(const std::string& type, const std::string& drawing) {
  return Shop{drawing}.deal(type).play("run").picture();
}

/// A match from the lines that follow `retro 1` and `game rogues`.
Match rogues_match(const std::string& lines);

}  // namespace retro::rogues

namespace retro::rogues {
/// In trials.cpp.
bool has_own_squares(const State& state);
}  // namespace retro::rogues

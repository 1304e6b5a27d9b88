#pragma once

#include <optional>
#include <vector>

#include "games/dragons/table/orbits.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::dragons_table {

/// Turns taps, drags and keys into one of the moves that it was offered. A mouse plays at once.
/// A finger only previews, and the move is played by a second tap or by `confirm`.
class Picker {
 public:
  using Move = dragons::Move;

  void offer(std::vector<Move> moves);

  Space selected() const { return selected_; }
  /// The piece under the mouse or the keyboard's cursor.
  Space pointed() const { return pointed_; }
  std::optional<Move> preview() const;
  /// The selected piece's moves.
  std::vector<Move> choices() const;
  /// Where the selected piece is being dragged.
  std::optional<Point> carried() const { return carried_; }

  std::optional<Move> follow(const Gesture& gesture, const Orbits& orbits,
                             dragons::SpaceSet occupied);
  /// Goes to the next target or, with nothing selected, the next piece.
  void step(int direction);
  /// Selects the piece pointed at, or plays the preview.
  std::optional<Move> confirm();
  void cancel();
  void put_down() { carried_.reset(); }

 private:
  dragons::SpaceSet pieces() const;
  dragons::SpaceSet targets() const;
  void press(Space space);
  std::optional<Move> release(const Gesture& gesture, const Orbits& orbits);

  std::vector<Move> moves_;
  Space selected_ = dragons::no_space;
  Space pointed_ = dragons::no_space;
  Space target_ = dragons::no_space;
  std::optional<Point> carried_;
  Point last_hover_;
  /// What the press in progress began on, and whether that was already chosen.
  Space pressed_ = dragons::no_space;
  bool is_second_tap_ = false;
};

}  // namespace retro::ui::dragons_table

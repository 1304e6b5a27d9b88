#include "games/dragons/table/picker.hpp"

namespace retro::ui::dragons_table {

using namespace dragons;

namespace {

/// The candidate that the pointer means. Spaces can be far narrower than a finger, so a near
/// miss counts.
Space snap(const Gesture& gesture, const Orbits& orbits, SpaceSet candidates, SpaceSet occupied) {
  Space nearest = no_space;
  float least = gesture.is_touch ? theme::thumb : orbits.piece_radius(centre);
  const Space under = orbits.space_at(gesture.at);
  for (const Space space : candidates) {
    const Point spot =
        occupied.contains(space) ? orbits.stand_of(space, occupied) : orbits.middle_of(space);
    float gap = distance(gesture.at, spot);
    // Anywhere in a wide space is a hit, but a piece that overhangs it comes first.
    if (space == under) gap = std::min(gap, orbits.piece_radius(space) * 0.8F);
    if (gap < least) {
      least = gap;
      nearest = space;
    }
  }
  return nearest;
}

Space next_in(SpaceSet spaces, Space current, int direction) {
  if (spaces.empty()) return no_space;
  do {
    current = (current + direction + first_rim_space) % first_rim_space;
  } while (!spaces.contains(current));
  return current;
}

}  // namespace

void Picker::offer(std::vector<Move> moves) {
  if (moves == moves_) return;
  *this = {};
  moves_ = std::move(moves);
}

std::optional<Move> Picker::preview() const {
  for (const Move move : choices()) {
    if (move.to == target_) return move;
  }
  return std::nullopt;
}

std::vector<Move> Picker::choices() const {
  std::vector<Move> choices = moves_;
  std::erase_if(choices, [&](Move move) { return move.from != selected_; });
  return choices;
}

SpaceSet Picker::pieces() const {
  SpaceSet spaces;
  for (const Move move : moves_) spaces |= SpaceSet::of(move.from);
  return spaces;
}

SpaceSet Picker::targets() const {
  SpaceSet spaces;
  for (const Move move : choices()) spaces |= SpaceSet::of(move.to);
  return spaces;
}

std::optional<Move> Picker::follow(const Gesture& gesture, const Orbits& orbits,
                                   SpaceSet occupied) {
  if (gesture.aborted) {
    cancel();
  } else if (gesture.pressed) {
    press(snap(gesture, orbits, pieces() | targets(), occupied));
  } else if (gesture.dragging && pressed_ != no_space) {
    if (pressed_ == selected_) carried_ = gesture.at;
    // Carrying a piece back to where it stood takes the move back.
    const Space space = snap(gesture, orbits, targets() | SpaceSet::of(selected_), occupied);
    target_ = space == selected_ ? no_space : space;
    is_second_tap_ = false;
  } else if (gesture.released) {
    return release(gesture, orbits);
  } else if (gesture.hovers && pressed_ == no_space && gesture.at != last_hover_) {
    // A resting mouse leaves the keyboard's cursor alone.
    last_hover_ = gesture.at;
    const Space space = snap(gesture, orbits, pieces() | targets(), occupied);
    target_ = targets().contains(space) ? space : no_space;
    pointed_ = pieces().contains(space) ? space : no_space;
  }
  return std::nullopt;
}

void Picker::press(Space space) {
  pressed_ = space;
  pointed_ = no_space;
  is_second_tap_ = space == selected_ || space == target_;
  if (targets().contains(space)) {
    target_ = space;
  } else {
    selected_ = space;
    target_ = no_space;
  }
}

std::optional<Move> Picker::release(const Gesture& gesture, const Orbits& orbits) {
  const bool was_pressed = pressed_ != no_space;
  carried_.reset();
  pressed_ = no_space;
  if (!was_pressed) return std::nullopt;
  if (target_ == no_space) {
    if (is_second_tap_) selected_ = no_space;
    return std::nullopt;
  }
  if (!gesture.is_touch) return confirm();
  // Between close targets a second tap may be meant for the neighbour, so it plays nothing.
  for (const Space other : targets() - SpaceSet::of(target_)) {
    if (distance(orbits.middle_of(other), orbits.middle_of(target_)) < theme::thumb / 2)
      return std::nullopt;
  }
  return is_second_tap_ ? confirm() : std::nullopt;
}

void Picker::step(int direction) {
  if (selected_ == no_space) {
    pointed_ = next_in(pieces(), pointed_, direction);
  } else {
    target_ = next_in(targets(), target_, direction);
  }
}

std::optional<Move> Picker::confirm() {
  const std::optional<Move> move = preview();
  if (move) {
    cancel();
  } else {
    if (selected_ == no_space) std::swap(selected_, pointed_);
    step(1);
  }
  return move;
}

void Picker::cancel() {
  selected_ = pointed_ = target_ = pressed_ = no_space;
  carried_.reset();
}

}  // namespace retro::ui::dragons_table

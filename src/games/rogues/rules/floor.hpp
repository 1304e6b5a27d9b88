#pragma once

// The factory floor: its squares, walls and doors, which never change.

#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace retro::rogues {

inline constexpr int none = -1;

/// Squares count in reading order. After them come the places outside each door.
using Square = int;
inline constexpr int longest_side = 14;
inline constexpr int most_doors = 8;
inline constexpr Square first_outside = longest_side * longest_side;
/// Where a piece out of play is, and what lies through a wall.
inline constexpr Square nowhere = first_outside + most_doors;
using Squares = std::bitset<nowhere + 1>;

constexpr bool is_inside(Square square) { return square < first_outside; }
constexpr bool is_outside(Square square) { return square >= first_outside && square != nowhere; }

/// Quarter turns clockwise from north.
using Facing = int;
inline constexpr Facing north = 0;
inline constexpr Facing east = 1;
inline constexpr Facing south = 2;
inline constexpr Facing west = 3;
inline constexpr int to_the_right = 1;
inline constexpr int about_turn = 2;
inline constexpr int to_the_left = 3;

constexpr Facing turned(Facing facing, int quarters) { return (facing + quarters) & 3; }

/// A tile, or tiles side by side, as drawn.
struct Plan {
  enum class Edge : std::uint8_t { open, wall, door };
  struct Cell {
    std::array<Edge, 4> edges{};
    bool is_pit = false;
    bool has_crate = false;
    /// Lower ranks are filled first. 0 is no start square.
    int rank = 0;
    Facing facing = north;
  };
  int width = 0;
  int height = 0;
  std::vector<Cell> cells;
};

/// Reads the drawing that docs/games/rogues.md describes.
Plan read_plan(const std::vector<std::string>& lines);
Plan turned_clockwise(const Plan& plan);
/// The tiles are in reading order.
Plan assembled(const std::vector<Plan>& tiles, int columns);

/// A place in half squares from the floor's centre, with y running south.
struct Offset {
  int x = 0;
  int y = 0;
};

constexpr int squared_distance(Offset a, Offset b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

class Floor {
 public:
  struct Door {
    Square inner = 0;
    Facing inward = north;
  };
  struct Start {
    Square square = 0;
    Facing facing = north;
    int rank = 0;
  };

  /// Walls in the whole plan, wherever it has no door.
  explicit Floor(const Plan& plan);

  int width() const { return width_; }
  int height() const { return height_; }
  int size() const { return width_ * height_; }
  const Squares& pits() const { return pits_; }
  const std::vector<Door>& doors() const { return doors_; }
  const Door& door_at(Square outside) const { return doors_[outside - first_outside]; }
  /// By rank.
  const std::vector<Start>& starts() const { return starts_; }
  const std::vector<Square>& crates() const { return crates_; }

  /// The next square, the place outside a door, or `nowhere` through a wall.
  Square next(Square square, Facing way) const { return next_[square][way]; }
  /// The same, but a door is a wall, as it is to most things.
  Square next_inside(Square square, Facing way) const {
    return is_inside(next(square, way)) ? next(square, way) : nowhere;
  }

  /// The first square that there is no way to from the first door, or `nowhere`.
  Square shut_in() const;

  /// The place outside a door counts as the middle of the doorway.
  Offset offset_of(Square square) const { return offsets_[square]; }
  Offset middle_of_side(Facing side) const;
  /// Rises clockwise from north, and is equal for squares in line with the centre.
  int bearing_of(Square square) const { return bearings_[square]; }

  /// `a1` is at the bottom left. The place outside a door has the name of the square inside it.
  std::string name_of(Square square) const;
  Square square_named(std::string_view name) const;
  /// The place outside the door of this square.
  Square door_named(std::string_view name) const;

 private:
  void join(const Plan& plan, Square square, Facing way);
  void take_bearings();

  int width_;
  int height_;
  Squares pits_;
  std::vector<Door> doors_;
  std::vector<Start> starts_;
  std::vector<Square> crates_;
  std::array<std::array<std::uint8_t, 4>, nowhere + 1> next_{};
  std::array<Offset, nowhere + 1> offsets_{};
  std::array<int, nowhere + 1> bearings_{};
};

inline constexpr std::array<Offset, 4> steps_by_facing{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

}  // namespace retro::rogues

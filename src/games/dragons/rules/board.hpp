#pragma once

#include <array>
#include <cstdint>

#include "core/chance.hpp"
#include "core/seats.hpp"
#include "games/dragons/rules/spaces.hpp"

namespace retro::dragons {

/// A dragon's number is its power.
enum class Kind : std::uint8_t { spore, hatchling, drake, wyrm, leviathan, elder };
inline constexpr int kind_count = 6;
constexpr int power_of(Kind kind) { return static_cast<int>(kind); }

enum class Movement : std::uint8_t { all_out, gentleman };

struct Move {
  Move() = default;
  constexpr Move(Space start, Space end, bool takes)
      : from(static_cast<std::uint8_t>(start)),
        to(static_cast<std::uint8_t>(end)),
        captures(takes) {}

  std::uint8_t from = no_space;
  /// The centre, for a move through the rim.
  std::uint8_t to = no_space;
  bool captures = false;

  bool operator==(const Move&) const = default;
};

/// The pieces and the seat to move. It is small enough for searches to copy at every move.
class Board {
 public:
  Seat to_move() const { return to_move_; }
  SpaceSet pieces_of(Seat seat) const { return pieces_[seat]; }
  SpaceSet occupied() const { return pieces_[0] | pieces_[1]; }
  /// These two need an occupied space.
  Kind kind_at(Space space) const { return kinds_[space]; }
  Seat owner_at(Space space) const { return pieces_[1].contains(space) ? 1 : 0; }
  /// `no_space` once it is captured.
  Space spore_of(Seat seat) const { return spores_[seat]; }
  /// Equal for equal boards, in every build.
  std::uint64_t hash() const { return hash_; }

  void place(Seat seat, Kind kind, Space space) {
    pieces_[seat] |= SpaceSet::of(space);
    kinds_[space] = kind;
    if (kind == Kind::spore) spores_[seat] = space;
    hash_ ^= key(seat, kind, space);
  }

  void remove(Seat seat, Space space) {
    const Kind kind = kinds_[space];
    pieces_[seat] -= SpaceSet::of(space);
    kinds_[space] = {};
    if (kind == Kind::spore) spores_[seat] = no_space;
    hash_ ^= key(seat, kind, space);
  }

  void pass_turn() {
    to_move_ = rival_of(to_move_);
    hash_ ^= key(0, Kind::spore, no_space);
  }

  /// The move must be legal.
  Board after(Move move) const {
    Board next = *this;
    if (move.captures) next.remove(rival_of(to_move_), move.to);
    next.remove(to_move_, move.from);
    next.place(to_move_, kinds_[move.from], move.to);
    next.pass_turn();
    return next;
  }

  bool operator==(const Board&) const = default;

 private:
  static std::uint64_t key(Seat seat, Kind kind, Space space) {
    return FastRandom(space + first_rim_space * (power_of(kind) + kind_count * seat)).next();
  }

  std::array<SpaceSet, 2> pieces_{};
  std::array<Kind, first_rim_space> kinds_{};
  std::array<Space, 2> spores_{};
  Seat to_move_ = 0;
  std::uint64_t hash_ = 0;
};

}  // namespace retro::dragons

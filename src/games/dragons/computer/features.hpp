#pragma once

// What the evaluation looks at. Searching weighs the features, and fitting counts them.

#include <algorithm>
#include <array>

#include "games/dragons/computer/distances.hpp"

namespace retro::dragons {

/// Where each table of features begins. Those with `by_turn` have one for the mover and one for
/// the other seat.
namespace feature {
inline constexpr int dragon_kinds = kind_count - 1;
inline constexpr int by_turn = 2;
inline constexpr int material = 0;
inline constexpr int circle = material + dragon_kinds;
inline constexpr int safe_targets = circle + dragon_kinds * outer_circle;
inline constexpr int approach = safe_targets + dragon_kinds * 7;
inline constexpr int guard = approach + dragon_kinds * 4;
inline constexpr int spore_circle = guard + 4;
inline constexpr int spore_steps = spore_circle + outer_circle;
inline constexpr int barred_steps = spore_steps + 5;
inline constexpr int hunters = barred_steps + 5;
inline constexpr int hanging = hunters + by_turn * 3 * 4;
inline constexpr int contested = hanging + by_turn * 3;
inline constexpr int defended = contested + by_turn * 3;
inline constexpr int army = defended + 1;
inline constexpr int spore_chase = army + 8;
inline constexpr int tempo = spore_chase + Distances::far + 1;
inline constexpr int count = tempo + 1;
}  // namespace feature

/// Each feature has a weight for a full board and one for an empty board, blended by the dragons.
inline constexpr int full_board = 14;
inline int fullness_of(const Board& board) {
  return std::clamp(board.occupied().size() - 2, 0, full_board);
}

/// The reach of every piece. Both spores must be on the board.
class Survey {
 public:
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only occupied spaces are ever read.
  Survey(const MoveTable& table, const Distances& distances, const Board& board)
      : distances_(distances), board_(board) {
    for (const Seat seat : {0, 1}) {
      for (const Space space : board.pieces_of(seat)) {
        covered_[seat] |= *new (&reach_[space].set) SpaceSet{table.reach(board, space)};
      }
    }
  }

  SpaceSet covered_by(Seat seat) const { return covered_[seat]; }

  /// Calls `add(feature, amount)`, where what is the mover's counts up and the other's down.
  template <class Add>
  void each_feature(Add add) const {
    const Seat mover = board_.to_move();
    add(feature::tempo, 1);
    features_of(mover, 0, add);
    features_of(rival_of(mover), 1, [&](int index, int amount) { add(index, -amount); });
  }

 private:
  /// Left unset until a piece needs it, since clearing 128 sets would cost more than the survey.
  union Slot {
    // NOLINTNEXTLINE(modernize-use-equals-default): that would be deleted.
    Slot() {}
    SpaceSet set;
  };

  static int bucket_of(int targets) {
    constexpr std::array<int, 14> buckets{0, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6};
    return buckets[std::min(targets, 13)];
  }

  template <class Add>
  void features_of(Seat seat, int turn, Add add) const {
    const Seat rival = rival_of(seat);
    const Space spore = board_.spore_of(seat);
    const Space prey = board_.spore_of(rival);
    const SpaceSet own = board_.pieces_of(seat);
    const SpaceSet dragons = own - SpaceSet::of(spore);
    int hunters = 0;
    for (const Space space : dragons) {
      const Kind kind = board_.kind_at(space);
      const int row = power_of(kind) - 1;
      const SpaceSet safe = reach_[space].set - own - covered_[rival];
      hunters += safe.meets(distances_.sources(kind, prey)) ? 1 : 0;
      add(feature::material + row, 1);
      add(feature::circle + row * outer_circle + circle_of(space) - 1, 1);
      add(feature::safe_targets + row * 7 + bucket_of(safe.size()), 1);
      add(feature::approach + row * 4 + std::clamp(distances_.between(kind, space, prey), 2, 5) - 2,
          1);
      add(feature::guard + std::min(distances_.between(kind, space, spore), 4) - 1, 1);
    }

    const SpaceSet steps = reach_[prey].set - board_.pieces_of(rival);
    const int refuges = (steps - covered_[seat]).size();
    add(feature::spore_circle + circle_of(spore) - 1, 1);
    add(feature::spore_steps + std::min(refuges, 4), 1);
    add(feature::barred_steps + std::min(steps.size() - refuges, 4), 1);
    add(feature::hunters + (turn * 3 + std::min(refuges, 2)) * 4 + std::min(hunters, 3), 1);

    const SpaceSet attacked = dragons & covered_[rival];
    add(feature::hanging + turn * 3 + std::min((attacked - covered_[seat]).size(), 2), 1);
    add(feature::contested + turn * 3 + std::min((attacked & covered_[seat]).size(), 2), 1);
    add(feature::defended, (dragons & covered_[seat]).size());
    add(feature::army + std::min(dragons.size(), 7), 1);
    if (own.size() > board_.pieces_of(rival).size()) {
      add(feature::spore_chase + distances_.between(Kind::spore, spore, prey), 1);
    }
  }

  const Distances& distances_;
  const Board& board_;
  std::array<SpaceSet, 2> covered_{};
  std::array<Slot, first_rim_space> reach_;
};

}  // namespace retro::dragons

#pragma once

#include <cstdint>
#include <vector>

namespace retro {

/// Scores are for the seat to move. A win N plies away scores `won - N`.
inline constexpr int won = 30'000;
inline constexpr int most_plies = 96;
constexpr bool is_decided(int score) {
  return score >= won - most_plies - 2 || score <= most_plies + 2 - won;
}

/// What searches have learnt about positions, by hash. A newer entry pushes out an older one.
template <class Move>
class Transpositions {
 public:
  enum class Bound : std::uint8_t { exact, lower, upper };
  struct Entry {
    std::uint64_t hash = 0;
    std::int16_t score = 0;
    std::int8_t depth = -1;
    Bound bound = Bound::exact;
    Move best{};

    int score_at(int ply) const { return shifted(score, -ply); }
    /// Whether it makes this search needless.
    bool settles(int wanted_depth, int ply, int alpha, int beta) const {
      if (depth < wanted_depth) return false;
      return bound == Bound::exact ||
             (bound == Bound::lower ? score_at(ply) >= beta : score_at(ply) <= alpha);
    }
  };

  explicit Transpositions(int size_bits) : entries_(std::size_t{1} << size_bits) {}

  const Entry* find(std::uint64_t hash) const {
    const Entry& entry = entries_[hash & (entries_.size() - 1)];
    return entry.hash == hash && entry.depth >= 0 ? &entry : nullptr;
  }
  /// `alpha` and `beta` are the window in which the score was found.
  void store(std::uint64_t hash, Move best, int score, int depth, int ply, int alpha, int beta) {
    Bound bound = score <= alpha ? Bound::upper : Bound::exact;
    if (score >= beta) bound = Bound::lower;
    entries_[hash & (entries_.size() - 1)] = {hash, static_cast<std::int16_t>(shifted(score, ply)),
                                              static_cast<std::int8_t>(depth), bound, best};
  }

 private:
  /// The table counts a win's distance from its own position, and the search from the root.
  static int shifted(int score, int plies) {
    if (!is_decided(score)) return score;
    return score > 0 ? score + plies : score - plies;
  }

  std::vector<Entry> entries_;
};

}  // namespace retro

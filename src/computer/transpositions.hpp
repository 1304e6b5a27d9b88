#pragma once

#include <cstdint>
#include <vector>

namespace retro {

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
  };

  explicit Transpositions(int size_bits) : entries_(std::size_t{1} << size_bits) {}

  const Entry* find(std::uint64_t hash) const {
    const Entry& entry = entries_[hash & (entries_.size() - 1)];
    return entry.hash == hash && entry.depth >= 0 ? &entry : nullptr;
  }
  void store(const Entry& entry) { entries_[entry.hash & (entries_.size() - 1)] = entry; }

 private:
  std::vector<Entry> entries_;
};

}  // namespace retro

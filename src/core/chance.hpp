#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace retro {

/// The rules' only source of luck.
class Chance {
 public:
  /// Gives an outcome the one word by which records write and script it.
  using Namer = std::function<std::string(int outcome)>;

  virtual ~Chance() = default;
  /// One of `count` equally likely outcomes, from 0. Outcomes that share a name must be alike.
  virtual int pick(int count, const Namer& name) = 0;
  /// A die, from 1 to `sides`.
  int roll(int sides);
};

/// The computers' generator (SplitMix64): quick, the same in every build, and easy to predict.
class FastRandom final : public Chance {
 public:
  explicit constexpr FastRandom(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }
  int below(int count) { return static_cast<int>(((next() >> 32) * count) >> 32); }
  int pick(int count, const Namer& /*name*/) override { return below(count); }

  template <class List>
  const auto& one_of(const List& list) {
    return list[below(static_cast<int>(list.size()))];
  }

 private:
  std::uint64_t state_;
};

/// A match's generator (ChaCha20), whose past draws do not give away the next. Each draw has its
/// own block, so the whole state is the seed and the number of draws made.
class SecretRandom {
 public:
  /// 64 hexadecimal digits are the key itself. Any other text is stretched into one.
  explicit SecretRandom(std::string_view seed);

  std::uint64_t bits(std::uint32_t draw) const;
  /// The remainder's bias is below 2^-32 for any count.
  int below(int count, std::uint32_t draw) const { return static_cast<int>(bits(draw) % count); }

 private:
  std::array<std::uint32_t, 8> key_{};
};

}  // namespace retro

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace retro::rogues {

enum class Instruction : std::uint8_t {
  left,
  right,
  forward_1,
  forward_2,
  forward_3,
  back,
  about,
  shove,
  tractor,
  forcer,
  program,
};
inline constexpr int instruction_count = 11;
inline constexpr std::array<std::string_view, instruction_count> instruction_ids{
    "left", "right", "f1", "f2", "f3", "back", "about", "shove", "tractor", "forcer", "program"};

constexpr std::string_view id_of(Instruction instruction) {
  return instruction_ids[static_cast<std::size_t>(instruction)];
}

/// The stripes on an instruction's token.
enum class Stripes : std::uint8_t { basic, loader, shooter, hacker };
inline constexpr std::array<std::string_view, 4> stripe_ids{"basic", "loader", "shooter", "hacker"};

constexpr Stripes stripes_of(Instruction instruction) {
  if (instruction <= Instruction::forward_2) return Stripes::basic;
  if (instruction <= Instruction::shove) return Stripes::loader;
  return instruction == Instruction::program ? Stripes::hacker : Stripes::shooter;
}

constexpr bool is_forward(Instruction instruction) {
  return instruction >= Instruction::forward_1 && instruction <= Instruction::forward_3;
}

/// The squares that an instruction drives, forward or back.
constexpr int squares_of(Instruction instruction) {
  if (instruction == Instruction::back) return 2;
  return is_forward(instruction) ? static_cast<int>(instruction) - 1 : 0;
}

/// A number of instructions for each kind of stripes.
using Allowance = std::array<int, 4>;

inline constexpr int usual_slots = 6;
inline constexpr int slots_when_stunned = 3;
/// With the upgrade that adds one.
inline constexpr int most_slots = usual_slots + 1;

class Program {
 public:
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Instruction operator[](int slot) const { return slots_[slot]; }
  const Instruction* begin() const { return slots_.data(); }
  const Instruction* end() const { return slots_.data() + size_; }

  /// There must be fewer than `most_slots`.
  Program with(Instruction instruction, int slot) const {
    Program longer = *this;
    for (int at = longer.size_++; at > slot; --at) longer.slots_[at] = slots_[at - 1];
    longer.slots_[slot] = instruction;
    return longer;
  }
  Program with(Instruction instruction) const { return with(instruction, size_); }
  Program without(int slot) const {
    Program shorter;
    for (int at = 0; at < size_; ++at) {
      if (at != slot) shorter.slots_[shorter.size_++] = slots_[at];
    }
    return shorter;
  }

  /// As one number, with a hexadecimal digit for each instruction.
  int packed() const {
    int digits = 0;
    for (int slot = size_ - 1; slot >= 0; --slot) {
      digits = digits * 16 + static_cast<int>(slots_[slot]) + 1;
    }
    return digits;
  }
  static Program unpacked(int digits) {
    Program program;
    for (; digits > 0; digits /= 16)
      program = program.with(static_cast<Instruction>(digits % 16 - 1));
    return program;
  }

  bool operator==(const Program&) const = default;

 private:
  std::array<Instruction, most_slots> slots_{};
  std::uint8_t size_ = 0;
};

}  // namespace retro::rogues

#include "core/chance.hpp"

#include <algorithm>
#include <bit>

#include "core/text.hpp"

namespace retro {
namespace {

using Block = std::array<std::uint32_t, 16>;

void quarter_round(std::uint32_t& a, std::uint32_t& b, std::uint32_t& c, std::uint32_t& d) {
  d = std::rotl(d ^ (a += b), 16);
  b = std::rotl(b ^ (c += d), 12);
  d = std::rotl(d ^ (a += b), 8);
  b = std::rotl(b ^ (c += d), 7);
}

}  // namespace

int Chance::roll(int sides) {
  return 1 + pick(sides, [](int outcome) { return std::to_string(outcome + 1); });
}

SecretRandom::SecretRandom(std::string_view seed) {
  constexpr std::string_view digits = "0123456789abcdef";
  const std::string text = lower_case(seed);
  if (text.size() == 64 && text.find_first_not_of(digits) == std::string::npos) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      // Words are little-endian, and each byte is written with its high digit first.
      key_[at / 8] |= static_cast<std::uint32_t>(digits.find(text[at])) << (4 * ((at % 8) ^ 1));
    }
    return;
  }
  FastRandom stretch{hash_of(text)};
  for (std::uint32_t& word : key_) word = static_cast<std::uint32_t>(stretch.next());
}

std::uint64_t SecretRandom::bits(std::uint32_t draw) const {
  Block input{0x61707865, 0x3320646E, 0x79622D32, 0x6B206574};
  std::ranges::copy(key_, input.begin() + 4);
  input[12] = draw;
  Block x = input;
  for (int round = 0; round < 20; ++round) {
    const int slant = round % 2;  // Columns and diagonals take turns.
    for (int i = 0; i < 4; ++i) {
      quarter_round(x[i], x[4 + (i + slant) % 4], x[8 + (i + 2 * slant) % 4],
                    x[12 + (i + 3 * slant) % 4]);
    }
  }
  const std::uint64_t low = x[0] + input[0];
  const std::uint64_t high = x[1] + input[1];
  return (high << 32) | low;
}

}  // namespace retro

#include "app/decoding.hpp"

#include <filesystem>

#include "core/phrase.hpp"

namespace retro {

std::string decoded(std::string bytes) {
  const bool is_big_endian = bytes.starts_with("\xFE\xFF");
  if (!is_big_endian && !bytes.starts_with("\xFF\xFE")) return bytes;
  std::u16string units;
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
    const auto byte = [&](bool is_second) {
      return static_cast<unsigned char>(bytes[is_second ? at + 1 : at]);
    };
    units += static_cast<char16_t>(byte(!is_big_endian) << 8 | byte(is_big_endian));
  }
  try {
    // The standard library's one conversion from UTF-16 that is not deprecated.
    return std::filesystem::path{units}.string();
  } catch (const std::runtime_error&) {
    refuse(Phrase{"problem.record.encoding"});
  }
}

}  // namespace retro

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace retro::testing {

/// Playing and drawing what has loaded takes a hundred times as long as reading it.
enum class Depth : std::uint8_t { read, play };

/// A parser to fuzz. tests/fuzz/cases/NAME keeps the smallest input for each fault that it had.
struct FuzzTarget {
  std::string_view name;
  /// Whether the input was accepted. A broken promise is thrown.
  bool (*run)(std::string_view input, Depth depth);
  /// Good inputs to start from.
  std::vector<std::string> (*seeds)();
};

const std::vector<FuzzTarget>& fuzz_targets();

// files.cpp
bool fuzz_record(std::string_view input, Depth depth);
bool fuzz_deck(std::string_view input, Depth depth);
bool fuzz_pack(std::string_view input, Depth depth);
std::vector<std::string> record_seeds();
std::vector<std::string> deck_seeds();
std::vector<std::string> pack_seeds();

// peers.cpp. Each line is a message, or a bare frame if it starts with a digit.
bool fuzz_host(std::string_view input, Depth depth);
bool fuzz_guest(std::string_view input, Depth depth);
std::vector<std::string> host_seeds();
std::vector<std::string> guest_seeds();

// links.cpp. It needs Node.js, so it is not among `fuzz_targets`.
bool fuzz_link(std::string_view input, Depth depth);
std::vector<std::string> link_seeds();

/// One move from a position, for each kind of event in the recorded games and for their ends.
std::vector<std::string> sample_records();

}  // namespace retro::testing

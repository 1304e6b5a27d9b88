#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace retro::cli {

inline constexpr int largest_number = 1'000'000'000;

/// What a command was given: the values of each operand, such as `RECORD`, and of each flag.
struct Arguments {
  std::map<std::string, std::vector<std::string>> values;
  /// The JSON of a pack, in place of `--pack`, from a caller that has no files.
  std::optional<std::string> pack{};

  std::vector<std::string> all(const std::string& name) const;
  /// The last value given.
  std::optional<std::string> text(const std::string& name) const;
  std::string required(const std::string& name) const;
  /// Refuses anything but a whole number in the range.
  std::optional<int> number(const std::string& name, int least, int most = largest_number) const;
};

struct Command {
  std::string name;
  void (*run)(const Arguments&);
  /// Its operands in order, and its flags, with spaces between. `!` marks a flag as required.
  std::string takes;
};

}  // namespace retro::cli

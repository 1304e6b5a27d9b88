#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace retro::cli {

/// The words after a command: operands in order, and flags as `--name VALUE` or `--name=VALUE`.
class Arguments {
 public:
  /// Refuses a flag that is not in `flags`, and any other number of operands than `operands` names.
  Arguments(const std::vector<std::string>& words, const std::vector<std::string>& operands,
            const std::vector<std::string>& flags);

  const std::string& operand(std::size_t index) const { return operands_[index]; }
  std::vector<std::string> all(std::string_view flag) const;
  /// The last value given.
  std::optional<std::string> text(std::string_view flag) const;
  std::string required(std::string_view flag) const;
  std::optional<int> number(std::string_view flag, int least) const;

 private:
  struct Flag {
    std::string name;
    std::string value;
  };
  std::vector<std::string> operands_;
  std::vector<Flag> flags_;
};

/// Refuses anything but a whole number in the range, naming `what`.
int number_in(std::string_view text, std::string_view what, int least, int most = 1'000'000'000);

}  // namespace retro::cli

#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include <functional>
#include "core/seats.hpp"

namespace retro {

/// Something to say, as the key of an ICU message and its arguments. No English is written in C++.
class Phrase {
 public:
  /// Either plain text, which is never interpreted, or phrases that are read as a list.
  struct Argument {
    std::string name;
    std::string text;
    std::vector<Phrase> phrases;
    bool operator==(const Argument& other) const;
  };

  Phrase() = default;
  explicit Phrase(std::string_view key) : key_(key) {}

  Phrase&& with(std::string_view name, std::string_view text) &&;
  Phrase&& with(std::string_view name, long long number) &&;
  Phrase&& with(std::string_view name, const Phrase& phrase) &&;
  Phrase&& with(std::string_view name, const std::vector<Phrase>& phrases) &&;
  /// Adds what a user typed as the argument `text`, cut short if it is long.
  Phrase&& quoting(std::string_view typed) &&;

  const std::string& key() const { return key_; }
  const std::vector<Argument>& arguments() const { return arguments_; }
  /// Another message with the same arguments.
  Phrase as(std::string_view key) const;
  bool operator==(const Phrase& other) const;

 private:
  std::string key_;
  std::vector<Argument> arguments_;
};

/// Puts a phrase into words. One that the catalogue lacks is said as its key, so that it is
/// noticed.
using Wording = std::function<std::string(const Phrase&)>;

/// Text that is shown as it is, where a phrase is needed.
Phrase verbatim(std::string_view text);
/// A list that ends with the language's word for "and". An argument's own list has only commas.
Phrase all_of(const std::vector<Phrase>& items);
/// Whole sentences, one after another.
Phrase sentences(const std::vector<Phrase>& items);

/// Stands for a seat's player. The page puts the player's name in its place.
Phrase player_at(Seat seat);
/// With that player as its `player`.
Phrase about_player(std::string_view key, Seat seat);

/// A prompt, with the name of the player whom it is for.
Phrase addressed_to(Seat seat, const Phrase& prompt);
/// A prompt that names who must move first, as its `players`.
Phrase waiting_for(SeatSet seats, std::string_view key);

/// Bad input. Whatever throws it has changed nothing.
class Problem : public std::exception {
 public:
  explicit Problem(Phrase cause, int line = 0) : cause_(std::move(cause)), line_(line) {}

  const char* what() const noexcept override { return cause_.key().c_str(); }
  const Phrase& cause() const { return cause_; }
  /// The line of the record at fault, or 0.
  int line() const { return line_; }
  /// The cause, with its line in front if it has one.
  Phrase message() const;

 private:
  Phrase cause_;
  int line_;
};

[[noreturn]] void refuse(const Phrase& cause, int line = 0);

/// Runs `work`, and blames `line` for any problem that does not yet name one.
template <class Work>
auto at_line(int line, Work work) {
  try {
    return work();
  } catch (const Problem& problem) {
    refuse(problem.cause(), problem.line() != 0 ? problem.line() : line);
  }
}

}  // namespace retro

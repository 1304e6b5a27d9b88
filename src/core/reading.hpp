#pragma once

// Reading a game's content, so that each fault is reported with its place.

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "core/json.hpp"

namespace retro {

/// Gathers the faults of checks that do not depend on each other.
class Faults {
 public:
  void add(const Phrase& cause) { causes_.push_back(cause); }
  void run(const std::function<void()>& check);
  /// Throws them as one Problem, if there are any.
  void raise() const;

 private:
  std::vector<Phrase> causes_;
};

/// The faults that a Problem's cause stands for: several, if they were gathered.
std::vector<Phrase> causes_of(const Phrase& cause);

/// Refuses each field that is not among the words of `known`, since it may be a misspelt one.
void check_fields(const Json& object, std::string_view known);

/// Runs `read`, and puts `place` in front of any problem.
void within(const std::string& place, const std::function<void()>& read);
/// Goes on after a faulty item. The place of each item is the list's key and its number from 1.
void for_each_in(const Json& object, const std::string& key,
                 const std::function<void(const Json&)>& read);
int bounded_at(const Json& object, std::string_view key, int least, int most);
std::vector<int> all_bounded_at(const Json& object, std::string_view key, int least, int most);
/// An enumerator by its number, up to `last`.
template <class Enum>
Enum enum_at(const Json& object, std::string_view key, Enum last) {
  return static_cast<Enum>(bounded_at(object, key, 0, static_cast<int>(last)));
}
/// Where `word` stands among `known`.
int choice_among(std::string_view word, std::span<const std::string_view> known);

}  // namespace retro

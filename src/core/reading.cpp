#include "core/reading.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace retro {

void within(const std::string& place, const std::function<void()>& read) {
  try {
    read();
  } catch (const Problem& problem) {
    refuse(Phrase{"problem.within"}.with("place", place).with("cause", problem.cause()));
  }
}

void for_each_in(const Json& object, const std::string& key,
                 const std::function<void(const Json&)>& read) {
  int number = 0;
  for (const Json& item : list_at(object, key)) {
    within(key + " " + std::to_string(++number), [&] { read(item); });
  }
}

int bounded_at(const Json& object, std::string_view key, int least, int most) {
  const int number = int_at(object, key);
  if (number < least || number > most) {
    refuse(Phrase{"problem.range"}.quoting(key).with("least", least).with("most", most));
  }
  return number;
}

int choice_among(std::string_view word, std::span<const std::string_view> known) {
  const auto found = std::ranges::find(known, lower_case(word));
  if (found == known.end()) {
    refuse(Phrase{"problem.choice"}.quoting(word).with("known",
                                                       joined({known.begin(), known.end()}, ", ")));
  }
  return static_cast<int>(found - known.begin());
}

}  // namespace retro

#include "core/reading.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace retro {

void Faults::run(const std::function<void()>& check) {
  try {
    check();
  } catch (const Problem& problem) {
    for (const Phrase& cause : causes_of(problem.cause())) add(cause);
  }
}

void Faults::raise() const {
  if (causes_.empty()) return;
  refuse(causes_.size() == 1 ? causes_[0] : Phrase{"problem.several"}.with("causes", causes_));
}

std::vector<Phrase> causes_of(const Phrase& cause) {
  return cause.key() == "problem.several" ? cause.arguments()[0].phrases : std::vector{cause};
}

void check_fields(const Json& object, std::string_view known) {
  if (!object.is_object()) return;
  Faults faults;
  for (const auto& entry : object.items()) {
    if (std::ranges::count(words_of(known), entry.key()) > 0) continue;
    faults.add(Phrase{"problem.field"}.quoting(entry.key()).with("known", known));
  }
  faults.raise();
}

void within(const std::string& place, const std::function<void()>& read) {
  try {
    read();
  } catch (const Problem& problem) {
    Faults placed;
    for (const Phrase& cause : causes_of(problem.cause()))
      placed.add(Phrase{"problem.within"}.with("place", place).with("cause", cause));
    placed.raise();
  }
}

void for_each_in(const Json& object, const std::string& key,
                 const std::function<void(const Json&)>& read) {
  int number = 0;
  Faults faults;
  for (const Json& item : list_at(object, key)) {
    faults.run([&] { within(key + " " + std::to_string(++number), [&] { read(item); }); });
  }
  faults.raise();
}

int bounded_at(const Json& object, std::string_view key, int least, int most) {
  const int number = int_at(object, key);
  if (number < least || number > most) {
    refuse(Phrase{"problem.range"}.quoting(key).with("least", least).with("most", most));
  }
  return number;
}

std::vector<int> all_bounded_at(const Json& object, std::string_view key, int least, int most) {
  std::vector<int> numbers = ints_at(object, key);
  for (const int number : numbers) bounded_at({{key, number}}, key, least, most);
  return numbers;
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

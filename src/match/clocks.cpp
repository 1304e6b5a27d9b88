#include "match/clocks.hpp"

#include "core/phrase.hpp"
#include "core/text.hpp"

namespace retro {
namespace {

constexpr int most_minutes = 600;
constexpr int most_increment_seconds = 600;

/// A number with up to three decimals, times 1000.
std::optional<std::int64_t> thousandths(std::string_view text, std::int64_t most) {
  const std::vector<std::string_view> parts = split(trimmed(text), '.');
  std::string decimals{parts.size() == 2 ? parts[1] : ""};
  if (parts.size() > 2 || parts[0].empty() || decimals.size() > 3) return std::nullopt;
  decimals.resize(3, '0');
  return whole_number(std::string{parts[0]} + decimals, most * 1000);
}

}  // namespace

std::optional<TimeControl> time_control_of(const Setup& setup) {
  if (!setup.options().contains("clock")) return std::nullopt;
  const std::string text = setup.option("clock");
  if (text == "off") return std::nullopt;
  const std::vector<std::string_view> parts = split(text, '+');
  const auto minutes = thousandths(parts.front(), most_minutes);
  const auto seconds = thousandths(parts.back(), most_increment_seconds);
  if (parts.size() != 2 || !minutes || !seconds || *minutes == 0) {
    refuse(Phrase{"problem.clock"}
               .quoting(text)
               .with("minutes", most_minutes)
               .with("seconds", most_increment_seconds));
  }
  return TimeControl{*minutes * 60, *seconds};
}

std::string clocks_text(const Clocks& clocks) {
  std::vector<std::string> times;
  for (const Milliseconds time : clocks) times.push_back(std::to_string(time));
  return joined(times, " ");
}

Clocks parse_clocks(std::string_view text, int seats) {
  constexpr Milliseconds most_time = 1'000'000'000'000;
  const std::vector<std::string_view> words = words_of(text);
  Clocks clocks;
  for (const std::string_view word : words) {
    if (const auto time = whole_number(word, most_time)) clocks.push_back(*time);
  }
  if (clocks.size() != words.size() || std::ssize(clocks) != seats) {
    refuse(Phrase{"problem.record.form"}.with("form", Phrase{"record.form.clocks"}));
  }
  return clocks;
}

}  // namespace retro

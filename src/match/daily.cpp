#include "match/daily.hpp"

#include <array>

#include "core/phrase.hpp"
#include "core/text.hpp"

namespace retro {
namespace {

bool is_date(std::string_view text) {
  if (text.size() != 10 || text[4] != '-' || text[7] != '-') return false;
  const auto year = whole_number(text.substr(0, 4), 9999);
  const auto month = whole_number(text.substr(5, 2), 12);
  if (!year || !month || *month == 0) return false;
  const bool is_leap = *year % 4 == 0 && (*year % 100 != 0 || *year % 400 == 0);
  const std::array days{31, is_leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  return whole_number(text.substr(8), days[*month - 1]).value_or(0) > 0;
}

}  // namespace

std::optional<std::string> daily_seed_of(const Setup& setup) {
  const std::string date = setup.option("daily");
  if (date.empty() || date == "off") return std::nullopt;
  if (!is_date(date)) refuse(Phrase{"problem.daily.date"}.quoting(date));
  if (setup.seats() != 1) refuse(Phrase{"problem.daily.seats"}.with("seats", setup.seats()));
  for (const OptionInfo& option : setup.game().options) {
    const std::string choice = setup.option(option.key);
    const bool changes_deal =
        option.key != "daily" && option.key != "timer" && option.key != "hints";
    if (!changes_deal || choice.empty() || choice == option.choices.front()) continue;
    refuse(Phrase{"problem.daily.option"}
               .with("option", option.key)
               .with("usual", option.choices.front()));
  }
  return setup.game().id + "-" + date;
}

}  // namespace retro

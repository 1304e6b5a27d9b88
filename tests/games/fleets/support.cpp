#include "games/fleets/support.hpp"

#include "app/catalogue.hpp"
#include "core/text.hpp"

namespace retro::testing {

Match fleets_match(const std::string& lines) {
  return open_record(parse_record("retro 1\ngame fleets\n" + lines)).match;
}

War::War(const std::string& position, const std::string& dice)
    : match_(fleets_match("position " + position + (dice.empty() ? "" : "\nchance " + dice))) {}

War& War::play(const std::string& moves) {
  for (const std::string_view move : split(moves, ',')) {
    const std::string fault = problem_in(
        [&] { testing::play(match_, match_.actors().first(), std::string{trimmed(move)}); });
    CAPTURE(move);
    REQUIRE(fault == "");
  }
  return *this;
}

std::string War::refusal(const std::string& move) const {
  Match copy = match_;
  return problem_in([&] { testing::play(copy, copy.actors().first(), move); });
}

std::vector<std::string> War::moves(const std::string& start) const {
  std::vector<std::string> texts;
  for (const ListedMove& move : match_.now().position->moves(match_.actors().first())) {
    if (move.text.starts_with(start)) texts.push_back(move.text);
  }
  return texts;
}

fleets::State War::state() const {
  return fleets::parse_position(fleets::Fleets::options(match_.terms().setup),
                                match_.now().position->text());
}

std::string War::item(const std::string& start) const {
  const std::string text = match_.now().position->text();
  for (const std::string_view part : split(text, '|')) {
    for (const std::string_view item : split(part, ';')) {
      if (trimmed(item).starts_with(start)) return std::string{trimmed(item)};
    }
  }
  return "";
}

std::string War::pile(Seat seat, const std::string& name) const {
  const std::string text = match_.now().position->text();
  for (const std::string_view word : words_of(split(text, '|')[seat + 1])) {
    if (word.starts_with(name + "=")) return std::string{word.substr(name.size() + 1)};
  }
  return "";
}

}  // namespace retro::testing

#include "support/testing.hpp"

#include "app/catalogue.hpp"
#include "support/auction.hpp"

namespace retro::testing {

std::string problem_in(const std::function<void()>& work) {
  try {
    work();
  } catch (const Problem& problem) {
    return in_english(problem.message());
  }
  return "";
}

Match dragons_match(const std::string& lines) {
  return open_record(parse_record("retro 1\ngame dragons\n" + lines)).match;
}

Match auction_match(const std::string& lines) {
  return replay(parse_record("retro 1\ngame auction\n" + lines), auction::rules()).match;
}

}  // namespace retro::testing

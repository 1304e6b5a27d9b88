#include "support/testing.hpp"

#include <fstream>
#include <sstream>

#include "app/open.hpp"
#include "assets/text_en_json.hpp"
#include "support/auction.hpp"

namespace retro::testing {

const Wording& english() {
  static const Wording wording{assets::text_en_json()};
  return wording;
}

std::string project_file(const std::string& path) {
  std::stringstream text;
  text << std::ifstream{RETRO_ROOT "/" + path}.rdbuf();
  return text.str();
}

std::string problem_in(const std::function<void()>& work) {
  try {
    work();
  } catch (const Problem& problem) {
    return english().say(problem.message());
  }
  return "";
}

Match dragons_match(const std::string& lines) {
  return open_record(parse_record("retro 1\ngame dragons\n" + lines)).match;
}

Match auction_match(const std::string& lines) {
  return replay(parse_record("retro 1\ngame auction\n" + lines), auction::rules()).match;
}

void play(Match& match, Seat seat, const std::string& move) {
  match.enact({Entry::Kind::move, seat, move});
}

}  // namespace retro::testing

#include "support/basics.hpp"

#include <fstream>
#include <sstream>

#include "assets/text_en_json.hpp"

namespace retro::testing {

const Wording& english() {
  static const Wording wording{assets::text_en_json()};
  return wording;
}

std::string project_file(const std::string& path) {
  std::stringstream text;
  text << std::ifstream{path}.rdbuf();
  return text.str();
}

void play(Match& match, Seat seat, const std::string& move) {
  match.enact({Entry::Kind::move, seat, move});
}

}  // namespace retro::testing

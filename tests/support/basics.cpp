#include "support/basics.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace retro::testing {

std::vector<std::string> test_files(const GameInfo& game, const std::string& folder) {
  std::vector<std::string> paths;
  for (const auto& file :
       std::filesystem::directory_iterator{"tests/games/" + game.id + "/" + folder})
    paths.push_back(file.path().string());
  std::ranges::sort(paths);
  return paths;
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

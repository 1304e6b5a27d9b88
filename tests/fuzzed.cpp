#include <filesystem>

#include "fuzz/targets.hpp"
#include "support/testing.hpp"

using namespace retro::testing;

TEST_CASE("The fuzzers' seeds load, and can be viewed and played", "[slow]") {
  for (const FuzzTarget& target : fuzz_targets()) {
    const std::vector<std::string> seeds = target.seeds();
    CAPTURE(target.name);
    for (const std::string& seed : seeds) {
      CAPTURE(seed);
      CHECK(target.run(seed, Depth::play));
    }
  }
}

TEST_CASE("No fault that a fuzzer has found comes back") {
  int cases = 0;
  for (const FuzzTarget& target : fuzz_targets()) {
    const std::string folder = "tests/fuzz/cases/" + std::string{target.name} + "/";
    std::error_code is_absent;
    for (const auto& file : std::filesystem::directory_iterator{folder, is_absent}) {
      CAPTURE(file.path());
      CHECK_NOTHROW(
          target.run(project_file(folder + file.path().filename().string()), Depth::play));
      ++cases;
    }
  }
  CHECK(cases > 0);
}

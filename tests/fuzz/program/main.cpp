// libFuzzer's entry. RETRO_FUZZ names the target, and RETRO_SEEDS a folder to write its seeds into.

#include <cctype>
#include <cstdlib>
#include <fstream>

#include "core/chance.hpp"
#include "core/text.hpp"
#include "fuzz/targets.hpp"

// NOLINTBEGIN(readability-identifier-naming): these names are libFuzzer's.
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

namespace {

using namespace retro;

const testing::FuzzTarget* target = nullptr;

/// The start and the length of the word or number at, or after, a random place.
std::pair<std::size_t, std::size_t> any_token(const std::string& text, FastRandom& random,
                                              bool is_number) {
  const auto belongs = [&](std::size_t at) {
    const auto letter = static_cast<unsigned char>(text[at]);
    return is_number ? std::isdigit(letter) != 0 : std::isalnum(letter) != 0 || letter == '-';
  };
  std::size_t first = random.below(static_cast<int>(text.size()));
  while (first < text.size() && !belongs(first)) ++first;
  std::size_t end = first;
  while (first > 0 && belongs(first - 1)) --first;
  while (end < text.size() && belongs(end)) ++end;
  return {first, end - first};
}

/// Changes a number, a word or an item, which gets further into a text format than bytes do.
void mutate_tokens(std::string& text, FastRandom& random) {
  constexpr std::array extremes{"-1",  "40",    "99",      "128",       "256",
                                "999", "99999", "1000000", "2147483647"};
  const int way = random.below(6);
  const auto [first, length] = any_token(text, random, way < 3);
  if (way < 3) {
    text.replace(first, length,
                 way == 0 ? random.one_of(extremes) : std::to_string(random.below(14)));
  } else if (way == 3) {
    const auto [other, size] = any_token(text, random, false);
    text.replace(first, length, text.substr(other, size));
  } else {
    const char separator = random.one_of(std::string_view{" ,;\n"});
    const std::size_t from = text.find(separator, first);
    if (from == std::string::npos) return;
    const std::string item = text.substr(from, text.find(separator, from + 1) - from);
    text.replace(from, item.size(), way == 4 ? "" : item + item);
  }
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*words*/) {
  const char* name = std::getenv("RETRO_FUZZ");
  static std::vector<testing::FuzzTarget> targets = testing::fuzz_targets();
  targets.push_back({"links", testing::fuzz_link, testing::link_seeds});
  for (const testing::FuzzTarget& known : targets) {
    if (name != nullptr && known.name == name) target = &known;
  }
  if (target == nullptr) std::exit(2);
  const char* folder = std::getenv("RETRO_SEEDS");
  if (folder == nullptr) return 0;
  int number = 0;
  for (const std::string& seed : target->seeds())
    std::ofstream{folder + ("/seed-" + std::to_string(++number))} << seed;
  std::exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  // By the input itself, so that a fault comes back when it is run alone.
  constexpr int sampling = 300;
  const std::string_view input{data, size};
  target->run(input, hash_of(input) % sampling == 0 ? testing::Depth::play : testing::Depth::read);
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
  FastRandom random{seed};
  if (size == 0 || random.below(3) == 0) return LLVMFuzzerMutate(data, size, most);
  std::string text{data, size};
  mutate_tokens(text, random);
  return text.copy(data, most);
}
// NOLINTEND(readability-identifier-naming)

// The libFuzzer end of links.ts, which runs in Node.js.

#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

#include "core/text.hpp"
#include "fuzz/targets.hpp"
#include "support/basics.hpp"

namespace retro::testing {
namespace {

/// libFuzzer counts these as it does the branches of our own code.
__attribute__((section("__libfuzzer_extra_counters"))) std::array<std::uint8_t, 1 << 16> blocks;

int start_reader() {
  std::array<int, 2> ends{};
  expect(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0, "a socket pair can be made");
  if (fork() == 0) {
    close(ends[0]);
    dup2(ends[1], STDIN_FILENO);
    dup2(ends[1], STDOUT_FILENO);
    execlp("node", "node", "build/fuzz/links.js", nullptr);
    std::_Exit(1);
  }
  close(ends[1]);
  return ends[0];
}

std::string ask_reader(std::string_view input, Depth depth) {
  static const int reader = start_reader();
  std::string line = depth == Depth::play ? "+" : "-";
  for (const unsigned char byte : input) line += hex_of(byte).substr(14);
  line += '\n';
  expect(write(reader, line.data(), line.size()) == std::ssize(line), "the reader listens");
  std::string answer;
  static std::array<char, 1 << 16> part;
  while (std::ranges::count(answer, '\n') < 2) {
    const auto size = read(reader, part.data(), part.size());
    // libFuzzer's timer interrupts the wait.
    if (size < 0 && errno == EINTR) continue;
    expect(size > 0, "a link is read or refused");
    answer.append(part.data(), size);
  }
  return answer;
}

}  // namespace

bool fuzz_link(std::string_view input, Depth depth) {
  const std::string answer = ask_reader(input, depth);
  const std::vector<std::string_view> lines = split(answer, '\n');
  for (const std::string_view block : words_of(lines[0]))
    blocks[whole_number(block, 1'000'000'000).value_or(0) % blocks.size()] = 1;
  std::string record;
  for (std::size_t at = 0; at < lines[1].size(); at += 2)
    record += static_cast<char>(std::stoi(std::string{lines[1].substr(at, 2)}, nullptr, 16));
  return depth == Depth::read || fuzz_record(record, depth);
}

std::vector<std::string> link_seeds() {
  return {"game=dragons&seats=human,easy&clock=5+3&movement=gentleman&auto-draw=off",
          "game=tetro&seats=usual&level=7&side=advanced&objectives=off",
          "game=tetro&daily=2024-02-29&mode=campaign&puzzle=1&match=a",
          "game=fleets&seats=expert,human&hints=on&mode=lesson",
          "game=rogues&seats=human,hard,random&scenario=foundry&difficulty=brutal&bossbot=on",
          "#join=BCDF-2345",
          "#turn=1.eJwrSi0pylcw5EpPzE1VSClKTM_PKwYASYgHMA",
          "#record=eJwrSi0pylcw5EpPzE1VSClKTM_PKwYASYgHMA",
          "@H2retro 1\ngame dragons\n0 7.0-7.1"};
}

}  // namespace retro::testing

// retro_soak GAME FIRST MATCHES SECONDS [FOLDER]
// Plays from match number FIRST until it has done both amounts, and writes records into FOLDER.
// retro_soak --links GAME FIRST MATCHES
// Plays that many whole matches over faulty links.

#include <chrono>
#include <fstream>
#include <iostream>

#include "app/catalogue.hpp"
#include "match/replay.hpp"
#include "soak/evening.hpp"
#include "soak/soak.hpp"

namespace {

constexpr int records_kept = 1'000;

void soak(const std::vector<std::string>& words) {
  using Clock = std::chrono::steady_clock;
  const std::string& game = words.at(0);
  const int first = std::stoi(words.at(1));
  const int least = std::stoi(words.at(2));
  const auto began = Clock::now();
  const auto seconds = [&] {
    return std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - began).count();
  };
  int played = 0;
  int unfinished = 0;
  int longest = 0;
  long long moves = 0;
  for (; played < least || seconds() < std::stoi(words.at(3)); ++played) {
    const retro::Match match = retro::testing::soak_match(game, first + played);
    moves += match.now().moves_made;
    unfinished += match.now().outcome ? 0 : 1;
    longest = std::max(longest, match.now().moves_made);
    if (words.size() > 4 && played < records_kept) {
      std::ofstream{words[4] + "/" + game + "-" + std::to_string(first + played) + ".txt"}
          << record_text(record_of(match));
    }
  }
  std::cout << game << ": " << played << " matches and " << moves << " moves in " << seconds()
            << " s; the longest had " << longest << ", and " << unfinished
            << " without automatic draws were cut off\n";
}

void play_over_links(const std::vector<std::string>& words) {
  using namespace retro::testing;
  const retro::GameInfo& game = retro::rules_for(words.at(0)).info();
  const int first = std::stoi(words.at(1));
  const int count = std::stoi(words.at(2));
  long long moves = 0;
  long long upsets = 0;
  for (int number = first; number < first + count; ++number) {
    const EveningReport report = play_evening(match_for_evening(game, number), number);
    if (!report.fault.empty())
      throw std::logic_error{game.id + " " + std::to_string(number) + ": " + report.fault};
    moves += report.moves;
    upsets += report.upsets;
  }
  std::cout << game.id << ": " << count << " matches, " << moves << " moves, " << upsets
            << " cuts and reloads\n";
}

}  // namespace

int main(int count, char** words) {
  try {
    if (count > 1 && std::string_view{words[1]} == "--links") {
      play_over_links({words + 2, words + count});
    } else {
      soak({words + 1, words + count});
    }
    return 0;
  } catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return 1;
  }
}

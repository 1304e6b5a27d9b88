#pragma once

// Many games between computers of one level, on all cores, as `retro balance` asks for them.

#include <mutex>

#include "app/cli/arguments.hpp"
#include "core/json.hpp"
#include "match/record.hpp"
#include "search/effort.hpp"
#include "search/parallel.hpp"

namespace retro::cli {

class Survey {
 public:
  explicit Survey(const Arguments& arguments);

  /// With the options and the pack that were asked for.
  const Record& header() const { return header_; }
  const std::string& level() const { return level_; }
  /// For each row of the table.
  int games() const { return games_; }

  /// By row, the results of `game(row, seed)` for all its games.
  template <class Game>
  auto play(int rows, const Game& game) {
    const auto all = in_parallel(rows * games_, [&](int at) {
      auto result = game(at / games_, seed_for(at));
      count_one_of(rows * games_);
      return result;
    });
    std::vector<std::remove_const_t<decltype(all)>> by_row(rows);
    for (int at = 0; at < std::ssize(all); ++at) by_row[at / games_].push_back(all[at]);
    return by_row;
  }

 private:
  std::uint64_t seed_for(int game) const;
  void count_one_of(int total);

  Record header_;
  std::string level_;
  int games_;
  std::string seed_;
  std::mutex counting_;
  int done_ = 0;
};

/// `part / whole`, to three places.
double share_of(double part, int whole);

}  // namespace retro::cli

#pragma once

// Many games between computers of one level, on all cores, as `retro balance` asks for them.

#include <mutex>

#include "app/cli/arguments.hpp"
#include "core/json.hpp"
#include "match/record.hpp"
#include "search/effort.hpp"
#include "search/parallel.hpp"

namespace retro::cli {

/// The workshop has each game played in some Worker, and then makes the table from their results.
struct Relay {
  /// The row and the number of the one game to play. Without it nothing is played.
  std::optional<std::pair<int, int>> wanted{};
  /// That of the wanted game is put here. Otherwise it gives those of each row.
  Json results{};
  /// How many the table turned out to have.
  int rows = 0;
};

class Survey {
 public:
  explicit Survey(const Arguments& arguments, Relay* relay = nullptr);

  /// With the options and the pack that were asked for.
  const Record& header() const { return header_; }
  const std::string& level() const { return level_; }
  /// For each row of the table.
  int games() const { return games_; }

  /// By row, the results of `game(row, seed)` for all its games. The workshop needs results that
  /// convert to JSON and back.
  template <class Game>
  auto play(int rows, const Game& game) {
    using Result = decltype(game(0, seed_for(0)));
    if constexpr (std::is_constructible_v<Json, Result>) {
      if (relay_ != nullptr) return relayed<Result>(rows, game);
    }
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
  template <class Result, class Game>
  std::vector<std::vector<Result>> relayed(int rows, const Game& game) {
    std::vector<std::vector<Result>> by_row;
    if (const auto wanted = relay_->wanted) {
      relay_->results = game(wanted->first, seed_for(wanted->first * games_ + wanted->second));
    } else {
      relay_->results.get_to(by_row);
    }
    relay_->rows = rows;
    by_row.resize(rows);
    return by_row;
  }

  std::uint64_t seed_for(int game) const;
  void count_one_of(int total);

  Record header_;
  std::string level_;
  int games_;
  std::string seed_;
  Relay* relay_;
  std::mutex counting_;
  int done_ = 0;
};

/// What `retro balance` prints.
Json balance_table(const Arguments& arguments, Relay* relay = nullptr);

/// `part / whole`, to three places.
double share_of(double part, int whole);

}  // namespace retro::cli

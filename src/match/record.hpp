#pragma once

// The syntax of a record, which docs/records.md describes. What it means is replay's business.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/level.hpp"
#include "core/seats.hpp"

namespace retro {

inline constexpr int record_format = 1;
inline constexpr std::size_t most_record_bytes = 4'000'000;
inline constexpr std::size_t most_name_characters = 40;

struct Player {
  /// Empty for a human.
  std::optional<Level> level;
  std::string name;
  bool operator==(const Player&) const = default;
};

/// A value, and the line that gave it. Line 0 means that no line did.
template <class Value>
struct OnLine {
  Value value{};
  int line = 0;
};

/// A line after the header.
struct Entry {
  enum class Kind : std::uint8_t {
    move,
    resign,
    timeout,
    offer_draw,
    accept_draw,
    decline_draw,
    chance,
    clocks,
    time_up,
  };
  Kind kind = Kind::move;
  /// Not for `chance` and `clocks`.
  Seat seat = 0;
  /// The move, the results of chance, or the clocks' times.
  std::string text{};
  int line = 0;
};

/// Where a match stood when its record was written, in case later rules cannot replay it.
struct Reached {
  std::uint32_t draws = 0;
  std::string position;
};

struct Record {
  struct Option {
    std::string key;
    std::string value;
  };
  struct Seated {
    Seat seat = 0;
    Player player;
  };

  OnLine<std::string> game;
  std::optional<OnLine<int>> rules_version;
  std::optional<OnLine<std::string>> content;
  /// Its id, or its text, or both.
  std::optional<OnLine<std::string>> pack;
  std::string id;
  std::optional<OnLine<int>> seats;
  std::vector<OnLine<Seated>> players;
  std::vector<OnLine<Option>> options;
  std::string seed;
  /// How many of the seed's draws were used before the record begins.
  std::uint32_t draws = 0;
  std::optional<OnLine<std::string>> position;
  std::optional<OnLine<Reached>> reached;
  std::vector<Entry> entries;
};

/// By its first word alone.
bool is_record_line(std::string_view line);
/// It may stand inside a message, quoted or not.
Record parse_record(std::string_view bytes);
std::string record_text(const Record& record);

/// The name without control characters or blanks at its ends. One too long is a Problem.
std::string checked_name(std::string_view name);

}  // namespace retro

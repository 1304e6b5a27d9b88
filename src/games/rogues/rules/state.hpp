#pragma once

// Everything on the table. None of it is secret: the Calamity deck has no order until a card is
// drawn.

#include <array>
#include <cstdint>
#include <vector>

#include "games/rogues/rules/missions.hpp"

namespace retro::rogues {

inline constexpr int most_upgrades_held = 2;
/// The count stops here.
inline constexpr int most_rounds = 99'999;

struct Options {
  const Content* content = &built_in_content();
  const Scenario* scenario = content->scenarios.data();
  int seats = 1;
  /// An index into `difficulty_ids`.
  int difficulty = 1;
  bool has_crates = true;
  bool has_boss = false;
  bool has_minion = false;
  /// Who has the Pry Bar in the first round.
  Seat first = 0;
  /// Version 1 of the rules, three of whose rulings departed from the book.
  bool has_old_rulings = false;
  /// If there is one, it takes the place of the set-up and the difficulty.
  const Mission* mission = nullptr;
  bool operator==(const Options&) const = default;
};

struct Piece {
  Square at = nowhere;
  Facing facing = north;
  bool is_stunned = false;
  bool operator==(const Piece&) const = default;
};

/// What belongs to a seat, apart from where its Retro stands.
struct Crew {
  int retro = 0;
  /// The type of Rogue that it moves this round.
  int card = none;
  /// A draft, until `is_ready`.
  Program program{};
  bool is_ready = false;
  /// It leaves the rest of its set-up to the game.
  bool is_quick = false;
  /// It has had the upgrade for catching one of each type.
  bool has_full_set = false;
  std::bitset<most_upgrade_kinds> upgrades{};
  /// By type. A Surplus that takes a figure back leaves the count.
  std::array<std::uint16_t, most_rogue_types> catches{};
  bool operator==(const Crew&) const = default;
};

/// What Calamities do to a round.
struct Conditions {
  int haste = 0;
  int jam = 0;
  bool operator==(const Conditions&) const = default;
};

/// The program that is being carried out.
struct Run {
  Seat seat = none;
  /// The Bot that obeys it: the seat's Retro, or one that it has programmed.
  PieceId driven = none;
  /// How many instructions have begun, and how many will.
  int begun = 0;
  int length = 0;
  /// Of the latest instruction.
  int squares_left = 0;
  bool operator==(const Run&) const = default;
};

/// Those up to `bury` are questions, which wait for a move unless they have only one answer.
enum class Job : std::uint8_t {
  program,
  /// `detail` is 1 for a replacement.
  retro,
  /// `detail` is the piece.
  place,
  /// `detail` is where the last Retro was lost, or `nowhere`.
  door,
  shove,
  hack,
  upgrade,
  surplus,
  bury,
  draw_rogues,
  /// The seat moves the Rogues of its card.
  rogues,
  /// `who` is a Rogue, whose turn has come.
  rogue,
  /// `who` is a Rogue, and `detail` the steps that it has left.
  step,
  run,
  running,
  /// `detail` is 1 for the card that ends a round.
  calamity,
};

inline constexpr std::array<std::string_view, 16> job_ids{
    "program", "retro",       "place",  "door",  "shove", "hack", "upgrade", "surplus",
    "bury",    "draw-rogues", "rogues", "rogue", "step",  "run",  "running", "calamity"};

/// Something still to be done. `who` is a seat, unless the job says otherwise.
struct Task {
  Job job = Job::program;
  int who = 0;
  int detail = 0;
  /// For a step under the old rulings: the Bots that this move has forced, as bits.
  std::uint64_t forced = 0;

  bool is_question() const { return job <= Job::bury; }
  bool is_for_rogue() const { return job == Job::rogue || job == Job::step; }
  bool operator==(const Task&) const = default;
};

struct State {
  enum class Result : std::uint8_t { open, won, lost };

  Options options;
  Result result = Result::open;
  /// 0 during set-up.
  int round = 0;
  /// Who has the Pry Bar.
  Seat first = 0;
  std::array<Crew, most_seats> crews{};
  std::array<Piece, most_pieces> pieces{};
  /// The pits that hold a crate.
  Squares filled{};
  bool is_minion_rescued = false;

  int catastrophes = 0;
  /// Catastrophes at the bottom of the deck.
  int buried = 0;
  std::array<std::uint8_t, most_calamity_kinds> discards{};
  Conditions now{};
  Conditions coming{};

  Run run{};
  /// The last is done first. When none is left, the next round begins.
  std::vector<Task> agenda{};

  /// Each square's piece, plus 1. Only `put` changes it.
  std::array<std::uint8_t, nowhere + 1> occupants{};

  bool operator==(const State&) const = default;

  const Content& content() const { return *options.content; }
  const Floor& floor() const { return options.scenario->floor; }
  int seats() const { return options.seats; }
  /// The seat that plays this many places after the first player.
  Seat seat_in_order(int place) const { return (first + place) % seats(); }
  bool is_over() const { return result != Result::open; }
  bool is_asking(Job job) const { return !agenda.empty() && agenda.back().job == job; }

  PieceId piece_at(Square square) const { return occupants[square] - 1; }
  bool is_pit(Square square) const { return floor().pits()[square] && !filled[square]; }
  void put(PieceId piece, Square square) {
    occupants[pieces[piece].at] = 0;
    pieces[piece].at = square;
    if (is_inside(square)) occupants[square] = static_cast<std::uint8_t>(piece + 1);
  }

  bool is_small(PieceId piece) const {
    return is_retro(piece) && content().retros[crews[piece].retro].is_small;
  }
  bool has_perk(PieceId piece, Perk perk) const;
  /// Without the Minionbot.
  int rogues_left() const;
  int figures_in_play(int type) const;
  int catches_of(Seat seat) const;
  /// Of one kind of Calamity, above the buried cards.
  int cards_in_deck(int kind) const;
  int cards_in_deck() const;

  Facing side_of(Seat seat) const;
  int slots_of(Seat seat) const;
  /// How many of those will run, if the Retro stays as it is.
  int working_slots_of(Seat seat) const;
  Allowance allowance_of(Seat seat) const;
};

}  // namespace retro::rogues

#pragma once

// The figures, cards and scenarios of assets/games/rogues/content.json.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/reading.hpp"
#include "core/seats.hpp"
#include "core/setup.hpp"
#include "games/rogues/rules/floor.hpp"
#include "games/rogues/rules/program.hpp"

namespace retro::rogues {

/// Each seat's Retro has the seat's number. The Rogues' figures follow, and then the crates.
using PieceId = int;
inline constexpr int most_pieces = 56;
inline constexpr int most_rogue_types = 10;
inline constexpr int most_calamity_kinds = 16;
inline constexpr int most_upgrade_kinds = 12;
inline constexpr int catastrophes_to_lose = 3;

struct RetroType {
  std::string id;
  /// How many instructions of each class it may take.
  Allowance allowance{};
  /// It passes between legs, never pushes, and does not survive damage.
  bool is_small = false;
};

enum class Special : std::uint8_t { nothing, shock, laser, flames, push, force };

struct RogueType {
  std::string id;
  int figures = 0;
  int move = 0;
  /// `to_the_left` or `to_the_right`.
  int turn = to_the_right;
  Special special = Special::nothing;
  PieceId first_figure = 0;
};

struct Calamity {
  enum class Effect : std::uint8_t {
    surplus,
    haste,
    jam,
    turn_rogues,
    turn_retros,
    stun_rogues,
    repair,
    upgrade,
    nothing,
    catastrophe,
  };
  std::string id;
  Effect effect = Effect::nothing;
  /// The steps that `haste` adds, or the slots that `jam` takes.
  int amount = 0;
  int copies = 0;
};

/// The Catastrophe is the first kind of Calamity, and the difficulty gives its copies.
inline constexpr int catastrophe_card = 0;
inline constexpr std::array<std::string_view, 3> difficulty_ids{"gentle", "normal", "brutal"};

enum class Perk : std::uint8_t {
  slot,
  loader,
  shooter,
  hacker,
  armour,
  tether,
  firewall,
  gyro,
  anchor,
};
inline constexpr std::array<std::string_view, 9> perk_ids{
    "slot", "loader", "shooter", "hacker", "armour", "tether", "firewall", "gyro", "anchor"};

struct Upgrade {
  std::string id;
  Perk perk = Perk::slot;
};

struct Scenario {
  std::string id;
  Floor floor;
  /// How many figures of one type are put out, at most.
  int most_of_a_type = most_pieces;
};

struct Content {
  std::vector<RetroType> retros;
  /// The types that are dealt, then the Bossbot, then the Minionbot.
  std::vector<RogueType> rogues;
  std::vector<Calamity> calamities;
  /// By difficulty.
  std::array<int, 3> catastrophes{};
  std::vector<Upgrade> upgrades;
  std::vector<Scenario> scenarios;
  /// The type of each Rogue's figure, by its PieceId.
  std::array<int, most_pieces> types{};
  PieceId first_crate = most_seats;

  int dealt_types() const { return static_cast<int>(rogues.size()) - 2; }
  PieceId boss() const { return first_crate - 2; }
  PieceId minion() const { return first_crate - 1; }
  bool is_crate(PieceId piece) const { return piece >= first_crate; }
  const RogueType& type_of(PieceId rogue) const { return rogues[types[rogue]]; }
};

constexpr bool is_retro(PieceId piece) { return piece < most_seats; }

/// Refuses a floor that has no way in, or no room for its crates.
void check_floor(const Content& content, const Floor& floor);

Content read_content(std::string_view text);
const Content& built_in_content();
const Content& content_under(ContentSource source);

/// Where `id` stands in one of the content's lists. An unknown one is a Problem.
template <class Item>
int index_of(const std::vector<Item>& items, std::string_view id) {
  std::vector<std::string_view> ids;
  ids.reserve(items.size());
  for (const Item& item : items) ids.emplace_back(item.id);
  return choice_among(id, ids);
}

}  // namespace retro::rogues

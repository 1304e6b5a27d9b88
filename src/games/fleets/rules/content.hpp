#pragma once

// The cards, as assets/games/fleets/content.json gives them.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "core/phrase.hpp"
#include "core/setup.hpp"

namespace retro::fleets {

/// A card's place in the content's list.
using CardId = int;
inline constexpr CardId no_card = -1;
inline constexpr int most_orbitals = 6;
inline constexpr int track_positions = 4;

enum class Kind : std::uint8_t { homeworld, asset, ship, upgrade };
inline constexpr std::array<std::string_view, 4> kind_ids{"homeworld", "asset", "ship", "upgrade"};

inline constexpr std::array<std::string_view, 4> class_ids{"fighter", "corvette", "frigate",
                                                           "cruiser"};
/// Classes of ship, one bit each in the order of `class_ids`.
using Classes = unsigned;

/// How an asset is drawn.
enum class Look : std::uint8_t { ocean, desert, giant, ringed, rock, moon, city, station, factory };
inline constexpr std::array<std::string_view, 9> look_ids{
    "ocean", "desert", "giant", "ringed", "rock", "moon", "city", "station", "factory"};

/// docs/games/fleets.md says what each does.
enum class Does : std::uint8_t {
  guard,
  lighter_crews,
  cheap_burns,
  attack_limit,
  missiles,
  sweep,
  reclaim,
  research,
  spy,
  boosters,
  facility,
  fortify,
  ship_discount,
  asset_discount,
  screen,
};
inline constexpr std::array<std::string_view, 15> ability_ids{
    "guard",         "lighter-crews",  "cheap-burns", "attack-limit", "missiles", "sweep",
    "reclaim",       "research",       "spy",         "boosters",     "facility", "fortify",
    "ship-discount", "asset-discount", "screen"};

struct Ability {
  /// 0 where the card does not have it.
  int amount = 0;
  Classes classes = 0;
};

struct Card {
  /// As the content writes it, and as players read it in their own language.
  std::string name;
  Phrase title;
  /// The name in small letters with hyphens, as moves write it.
  std::string id;
  /// What a typed name is compared with: its letters and digits, and those of them that are ASCII.
  std::string letters;
  std::string plain_letters;
  /// The same of its title, while a deck list is read.
  std::string title_letters;
  Kind kind = Kind::ship;
  int cost = 0;
  /// What an asset houses, or a ship needs.
  int population = 0;
  int resistance = 0;
  std::array<Ability, ability_ids.size()> abilities{};

  Look look = Look::rock;
  int power = 0;
  Classes facilities = 0;
  /// The cost to burn into each, lowest first.
  std::vector<int> orbitals;
  std::array<int, track_positions> track{};

  int ship_class = 0;
  int accuracy = 0;
  int armor = 0;
  int delta_vee = 0;
  int bombardment = 0;

  const Ability& ability(Does does) const { return abilities[static_cast<int>(does)]; }
  Classes class_bit() const { return 1U << ship_class; }
  bool is_world() const { return kind == Kind::homeworld || kind == Kind::asset; }
  int outermost() const { return static_cast<int>(orbitals.size()) - 1; }
};

/// The Homeworld, and then the other cards from the top.
using Deck = std::vector<CardId>;

struct DeckList {
  std::string title;
  /// It may be too short or too long, or lack a Homeworld.
  Deck cards;
  /// What a ready-made one is called, and how it is played.
  Phrase name{};
  Phrase plan{};
};

struct Content {
  /// Without the Homeworld.
  int deck_size = 0;
  int hand_size = 0;
  std::vector<Card> cards;
  /// The ready-made decks: first those that a pack adds and those that are a fair match for each
  /// other, and then the samples.
  std::vector<DeckList> decks;
  int fair_count = 0;
  /// While a deck list is read: what the reader's language calls the kinds of card.
  std::vector<std::string> headings;

  std::span<const DeckList> fair_decks() const { return std::span{decks}.first(fair_count); }
  std::span<const DeckList> samples() const { return std::span{decks}.subspan(fair_count); }
  /// What a newcomer is offered, and a computer chooses from.
  std::span<const DeckList> offered() const { return fair_count > 0 ? fair_decks() : samples(); }

  const Card& operator[](CardId card) const { return cards[card]; }
  /// By its name or id, whatever the letter case, spaces and punctuation.
  std::optional<CardId> find(std::string_view name) const;
};

/// A fault is a Problem that names its place.
Content read_content(std::string_view json_text);
const Content& built_in_content();
const Content& content_under(ContentSource source);

}  // namespace retro::fleets
